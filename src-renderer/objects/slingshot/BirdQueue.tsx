import { ArrowDown, ArrowUp, X } from 'lucide-react';
import type { HTMLAttributes, ReactElement } from 'react';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { BIRD_KINDS, type BirdKind, type Slingshot } from '../../../src-shared/model/scene.ts';
import { BIRDS } from '../../../src-shared/sim/slingshot/birds.ts';
import { BirdThumbnail } from '../../editor/controls/Thumbnail.tsx';
import { setImageWithUndo } from '../../editor/documents/choose-artwork.ts';
import { edit, replacing } from '../../editor/documents/edits.ts';
import { Button, Tip } from '../../ui/Button.tsx';
import { takingFile } from '../../ui/image-drop.ts';
import { Section } from '../../ui/Section.tsx';

const takingSprite = (name: BirdKind): HTMLAttributes<HTMLElement> =>
  takingFile((file) => setImageWithUndo({ group: 'birds', name }, file));

/** The picker is above the queue, so that it stays under the pointer as the queue grows. */
export function BirdQueue({ sling }: { sling: Slingshot }): ReactElement {
  const { birds } = sling;
  const change = (label: string, changed: BirdKind[]): void =>
    edit(label, replacing([{ ...sling, birds: changed }]));
  const swap = (a: number, b: number): void =>
    change('Reorder birds', birds.with(a, birds[b]!).with(b, birds[a]!));
  return (
    <Section title="Birds" note="in firing order">
      <div className="bird-picker">
        {BIRD_KINDS.map((kind) => (
          <Tip key={kind} text={`${titleOf(kind)}: ${BIRDS[kind].summary.toLowerCase()}`}>
            <button
              type="button"
              aria-label={`Add ${titleOf(kind)}`}
              onClick={() => change('Add bird', [...birds, kind])}
              {...takingSprite(kind)}
            >
              <BirdThumbnail kind={kind} />
            </button>
          </Tip>
        ))}
      </div>
      <p className="help">
        {birds.length === 0 ? 'The sling is empty. Click a bird to add it.' : 'Click a bird to add it.'}
      </p>
      <ol className="bird-queue" aria-label="Bird queue">
        {birds.map((kind, index) => (
          <li key={index} {...takingSprite(kind)}>
            <BirdThumbnail kind={kind} />
            <span className="truncated">
              {titleOf(kind)}
              <span className="help truncated">{BIRDS[kind].summary}</span>
            </span>
            <Button
              look="quiet"
              icon={ArrowUp}
              aria-label={`Fire bird ${index + 1} earlier`}
              disabled={index === 0}
              onClick={() => swap(index, index - 1)}
            />
            <Button
              look="quiet"
              icon={ArrowDown}
              aria-label={`Fire bird ${index + 1} later`}
              disabled={index === birds.length - 1}
              onClick={() => swap(index, index + 1)}
            />
            <Button
              look="quiet"
              icon={X}
              aria-label={`Remove bird ${index + 1}`}
              onClick={() => change('Remove bird', birds.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
    </Section>
  );
}
