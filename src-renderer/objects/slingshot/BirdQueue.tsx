import { ArrowDown, ArrowUp, X } from 'lucide-react';
import type { HTMLAttributes, ReactElement } from 'react';
import { abilitySummary } from '../../../src-shared/model/ability-text.ts';
import { capitalised, withArticle } from '../../../src-shared/model/nouns.ts';
import { birdsOf } from '../../../src-shared/model/objects/slingshot.ts';
import type { BirdKind, Slingshot } from '../../../src-shared/model/scene.ts';
import { offeredEntries } from '../../../src-shared/model/tuning.ts';
import { EntryLink } from '../../editor/controls/EntryLink.tsx';
import { BirdThumbnail } from '../../editor/controls/Thumbnail.tsx';
import { setImageWithUndo } from '../../editor/documents/choose-artwork.ts';
import { edit, replacing } from '../../editor/documents/edits.ts';
import { useNouns, useTuning } from '../../editor/documents/project-tuning.ts';
import { Button, Tip } from '../../ui/Button.tsx';
import { takingFile } from '../../ui/image-drop.ts';
import { Section } from '../../ui/Section.tsx';

const takingSprite = (name: BirdKind): HTMLAttributes<HTMLElement> =>
  takingFile((file) => setImageWithUndo({ group: 'birds', name }, file));

/** The picker is above the queue, so that it stays under the pointer as the queue grows. */
export function BirdQueue({ sling }: { sling: Slingshot }): ReactElement {
  const { birds } = sling;
  const tuning = useTuning();
  const { projectile, launcher } = useNouns();
  const { one, other } = projectile;
  const change = (label: string, changed: BirdKind[]): void =>
    edit(label, replacing([{ ...sling, birds: changed }]));
  const swap = (a: number, b: number): void =>
    change(`Reorder ${other}`, birds.with(a, birds[b]!).with(b, birds[a]!));
  return (
    <Section
      title={capitalised(other)}
      note={
        <EntryLink group="birds" id={birds[0]}>
          in firing order
        </EntryLink>
      }
    >
      <div className="bird-picker">
        {offeredEntries(tuning, 'birds').map((bird) => (
          <Tip key={bird.id} text={`${bird.name}: ${abilitySummary(bird).toLowerCase()}`}>
            <button
              type="button"
              aria-label={`Add ${bird.name}`}
              onClick={() => change(`Add ${one}`, [...birds, bird.id])}
              {...takingSprite(bird.id)}
            >
              <BirdThumbnail bird={bird} />
            </button>
          </Tip>
        ))}
      </div>
      <p className="help">
        {birds.length === 0 && `The ${launcher.one} is empty. `}Click {withArticle(projectile)} to add it.
      </p>
      <ol className="bird-queue" aria-label={`${capitalised(one)} queue`}>
        {birdsOf(sling, tuning).map((bird, index) => (
          <li key={index} {...takingSprite(bird.id)}>
            <BirdThumbnail bird={bird} />
            <span className="truncated">
              {bird.name}
              <span className="help truncated">{abilitySummary(bird)}</span>
            </span>
            <Button
              look="quiet"
              icon={ArrowUp}
              aria-label={`Fire ${one} ${index + 1} earlier`}
              disabled={index === 0}
              onClick={() => swap(index, index - 1)}
            />
            <Button
              look="quiet"
              icon={ArrowDown}
              aria-label={`Fire ${one} ${index + 1} later`}
              disabled={index === birds.length - 1}
              onClick={() => swap(index, index + 1)}
            />
            <Button
              look="quiet"
              icon={X}
              aria-label={`Remove ${one} ${index + 1}`}
              onClick={() => change(`Remove ${one}`, birds.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
    </Section>
  );
}
