import { RotateCcw, TriangleAlert } from 'lucide-react';
import { useCallback, useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import type { ArtworkSlot } from '../../../src-shared/api/artwork.ts';
import type { EpisodeRef } from '../../../src-shared/api/pack.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { PNG_URL } from '../../../src-shared/model/artwork.ts';
import { ARTWORK_FILE } from '../../../src-shared/model/file-names.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { LOOKS, SPRITES, type Sprite } from '../../../src-shared/model/pack-artwork.ts';
import { describeProblem } from '../../../src-shared/model/problem.ts';
import type { Look } from '../../../src-shared/model/scene.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { drawBackdropSwatch, drawSpriteSwatch } from '../../drawing/swatches.ts';
import { directionOf } from '../../editor/commands/undo-commands.ts';
import {
  ownBackdrop,
  pathInSlot,
  pickImage,
  setImage,
  setLook,
  slotLabel,
} from '../../editor/documents/choose-artwork.ts';
import { nextStep, useHistory, type Direction, type Step } from '../../editor/documents/history.ts';
import { projectTuning } from '../../editor/documents/project-tuning.ts';
import { travel } from '../../editor/documents/undo.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup, choicesOf, type Choice } from '../../ui/ChoiceGroup.tsx';
import { Dialog, showDialog, useDialogCommands } from '../../ui/dialogs.tsx';
import { Drawing } from '../../ui/Drawing.tsx';
import { takingFile } from '../../ui/image-drop.ts';

const SPRITE_SIZE: Vec = [128, 128];
const BACKDROP_SIZE: Vec = [480, 216];

const LOOK_CHOICES: Choice<Look | 'pack'>[] = choicesOf(LOOKS);

const useProject = (): ProjectView => useWorkspace((workspace) => workspace.project)!;

function captionOf(path: string | undefined): string {
  if (path === undefined) return 'Built in';
  return path.startsWith(PNG_URL) ? 'Inlined' : path.slice(path.lastIndexOf('/') + 1);
}

/** Click it, press Enter on it, or drop or paste an image on it. */
function Slot({
  slot,
  title,
  children,
}: {
  slot: ArtworkSlot;
  title: string;
  children: ReactNode;
}): ReactElement {
  const project = useProject();
  const [button, captionId] = [useRef<HTMLButtonElement>(null), useId()];
  const path = pathInSlot(project, slot);
  const isBroken = path !== undefined && !Object.hasOwn(project.artwork?.images ?? {}, path);
  const reset = (): void => {
    button.current!.focus();
    void setImage(slot, null);
  };
  return (
    <div className="slot" {...takingFile((file) => setImage(slot, file))}>
      <button
        ref={button}
        type="button"
        aria-label={`${slotLabel(slot)}: choose an image`}
        aria-describedby={captionId}
        title={path && captionOf(path)}
        onClick={() => void pickImage(slot)}
      >
        {children}
        <span className="truncated">{title}</span>
        <span id={captionId} className={`help truncated ${isBroken ? 'warning' : ''}`}>
          {isBroken && <TriangleAlert role="img" aria-label="Cannot be shown:" />}
          {captionOf(path)}
        </span>
      </button>
      {path !== undefined && (
        <Button icon={RotateCcw} tip={`${slotLabel(slot)}: back to the procedural art`} onClick={reset} />
      )}
    </div>
  );
}

function SpriteSlot({ sprite }: { sprite: Sprite }): ReactElement {
  const draw = useCallback((canvas: Canvas) => drawSpriteSwatch(canvas, sprite, projectTuning()), [sprite]);
  return (
    <li>
      <Slot slot={sprite} title={sprite.group === 'pigs' ? slotLabel(sprite) : titleOf(sprite.name)}>
        <Drawing size={SPRITE_SIZE} draw={draw} />
      </Slot>
    </li>
  );
}

function BackdropSlot({ episode }: { episode: EpisodeRef | null }): ReactElement {
  const own = ownBackdrop(useProject(), episode);
  const { look, image } = (episode && own) ?? {};
  const draw = useCallback((canvas: Canvas) => drawBackdropSwatch(canvas, { look, image }), [look, image]);
  return (
    <li className="stack">
      <Slot slot={{ group: 'backdrop', episode }} title={episode?.name ?? 'The whole pack'}>
        <Drawing size={BACKDROP_SIZE} draw={draw} />
      </Slot>
      <ChoiceGroup
        label={`Look of ${episode ? `“${episode.name}”` : 'the pack'}`}
        choices={episode ? [{ value: 'pack', label: 'Pack’s' }, ...LOOK_CHOICES] : LOOK_CHOICES}
        value={own?.look ?? (episode ? 'pack' : LOOKS[0])}
        onChange={(chosen) => void setLook(episode, chosen === 'pack' ? null : chosen)}
      />
    </li>
  );
}

function SpriteGroup({ group }: { group: Sprite['group'] }): ReactElement {
  return (
    <section className="stack">
      <h3>{titleOf(group)}</h3>
      <ul className="sprite-slots" aria-label={titleOf(group)}>
        {SPRITES.filter((sprite) => sprite.group === group).map((sprite) => (
          <SpriteSlot key={sprite.name} sprite={sprite} />
        ))}
      </ul>
    </section>
  );
}

const isArtworkStep = (step?: Step): boolean => step?.changes[0]!.subject.startsWith('artwork') ?? false;

/** The dialog hides the rest of the editor, so undo stops at the first step that is not about artwork. */
const travelInArtwork = (direction: Direction): void => travel(direction, { onlyIf: isArtworkStep });

function useArtworkStep(direction: Direction): (() => void) | false {
  const hasStep = useHistory((history) => isArtworkStep(nextStep(direction, undefined, history)));
  return hasStep && (() => travelInArtwork(direction));
}

function undoArtworkByKeys(): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = directionOf(event);
    if (!direction) return;
    // Mark the key as handled, so that the native menu does not undo a second time.
    event.preventDefault();
    travelInArtwork(direction);
  };
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}

function ArtworkDialog({ close }: { close: () => void }): ReactElement {
  const { episodes, warnings } = useProject();
  useEffect(undoArtworkByKeys, []);
  useDialogCommands({ undo: useArtworkStep('undo'), redo: useArtworkStep('redo') });
  const problems = warnings.filter(({ file, path }) => file === ARTWORK_FILE || path?.includes('.backdrop'));
  return (
    <Dialog
      title="Artwork"
      wide
      onDismiss={close}
      onSubmit={close}
      buttons={
        <Button type="submit" look="primary">
          Done
        </Button>
      }
    >
      <p className="help">
        Drop or paste an image on anything here, or click it to choose one. Changes are saved at once and can
        be undone. No level plays differently.
      </p>
      {problems.map(describeProblem).map((problem) => (
        <p key={problem} className="verbatim warning" role="alert">
          {problem}
        </p>
      ))}
      <div className="artwork-slots">
        <section className="stack">
          <h3>Backdrops</h3>
          <ul className="backdrop-slots" aria-label="Backdrops">
            <BackdropSlot episode={null} />
            {episodes.map(
              ({ name, backdrop }, index) =>
                (episodes.length > 1 || backdrop) && <BackdropSlot key={index} episode={{ index, name }} />,
            )}
          </ul>
        </section>
        <SpriteGroup group="birds" />
        <SpriteGroup group="pigs" />
        <SpriteGroup group="materials" />
      </div>
    </Dialog>
  );
}

export async function editArtwork(): Promise<void> {
  await showDialog((close) => <ArtworkDialog close={() => close(null)} />);
}
