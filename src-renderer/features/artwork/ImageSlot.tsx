import { RotateCcw } from 'lucide-react';
import { useCallback, useId, useRef, type ReactElement, type ReactNode } from 'react';
import type { ArtworkSlot } from '../../../src-shared/api/artwork.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { CAST_TABLES, isCastTable, type Slot } from '../../../src-shared/model/artwork-slots.ts';
import { addressAt, addressIn, NO_ARTWORK } from '../../../src-shared/model/pack-artwork.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { drawSlotSwatch } from '../../drawing/swatches.ts';
import { SlotCaption } from '../../editor/controls/SlotCaption.tsx';
import { pathInSlot, pickImage, setImage, slotLabel } from '../../editor/documents/choose-artwork.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { Drawing } from '../../ui/Drawing.tsx';
import { takingFile } from '../../ui/image-drop.ts';

const SWATCH_SIZE: Vec = [128, 128];

/** What shows while a slot is empty. */
function fallbackOf({ artwork = NO_ARTWORK, tuning }: ProjectView, slot: ArtworkSlot): string {
  if ('episode' in slot || !isCastTable(slot.group)) return slot.group === 'logo' ? 'The name' : 'Built in';
  const { cast } = CAST_TABLES[slot.group];
  const entry = entryOf(tuning, cast, slot.name!);
  const lender = entry.looksLike.find((name) => addressIn(artwork, 'images', { ...slot, name }));
  if (lender !== undefined) return `As ${entryOf(tuning, cast, lender).name}`;
  if (slot.group !== cast) return 'Automatic';
  if ('prop' in entry && entry.prop !== null) return 'Its prop';
  return entry.colour === null ? 'Built in' : 'Its colour';
}

interface Props<Kind> {
  slot: Kind;
  /** Under the picture. By default, what the slot is called. */
  title?: string;
}

/** Click it, press Enter on it, or drop or paste an image on it. Its children are its picture. */
export function SlotButton({
  slot,
  title = slotLabel(slot),
  children,
}: Props<ArtworkSlot> & { children: ReactNode }): ReactElement {
  const project = useWorkspace((workspace) => workspace.project)!;
  const [button, captionId] = [useRef<HTMLButtonElement>(null), useId()];
  const path = pathInSlot(project, slot);
  const isBroken = path !== undefined && !addressAt(project.artwork ?? NO_ARTWORK, 'images', path);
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
        onClick={() => void pickImage(slot)}
      >
        {children}
        <span className="truncated">{title}</span>
        <SlotCaption id={captionId} path={path} isBroken={isBroken} fallback={fallbackOf(project, slot)} />
      </button>
      {path !== undefined && (
        <Button icon={RotateCcw} tip={`${slotLabel(slot)}: back to the procedural art`} onClick={reset} />
      )}
    </div>
  );
}

/** An image of artwork.json, with a live picture of what it stands for. Each change is an undo step. */
export function ImageSlot({ slot: { group, name }, title }: Props<Slot>): ReactElement {
  const { library: assets, tuning } = useWorkspace((workspace) => workspace.project)!;
  const draw = useCallback(
    (canvas: Canvas) => drawSlotSwatch(canvas, { group, name }, { assets, tuning }),
    [group, name, assets, tuning],
  );
  return (
    <div className="image-slot">
      <SlotButton slot={name === undefined ? { group } : { group, name }} title={title}>
        <Drawing size={SWATCH_SIZE} draw={draw} />
      </SlotButton>
    </div>
  );
}
