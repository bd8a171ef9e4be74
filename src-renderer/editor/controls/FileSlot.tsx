import { RotateCcw } from 'lucide-react';
import { useId, useRef, type ReactElement, type ReactNode } from 'react';
import type { ArtworkSlot } from '../../../src-shared/api/artwork.ts';
import { MEDIA_NOUNS } from '../../../src-shared/model/media.ts';
import { addressAt } from '../../../src-shared/model/pack-artwork.ts';
import { Button } from '../../ui/Button.tsx';
import { takingFile } from '../../ui/image-drop.ts';
import { useUndecodable } from '../documents/artwork-problems.ts';
import { pathInSlot, slotLabel } from '../documents/choose-artwork.ts';
import { pickFile, setFile } from '../documents/choose-media.ts';
import { useArtwork } from '../documents/project-artwork.ts';
import { useWorkspace } from '../documents/workspace.ts';
import { SlotCaption } from './SlotCaption.tsx';

interface Props {
  kind: 'sounds' | 'fonts';
  slot: ArtworkSlot;
  title: string;
  /** What is used while the slot is empty. */
  fallback: string;
  /** At the start of the row. */
  children?: ReactNode;
}

/** A row for a sound or a font. Click it, press Enter on it, or drop a file on it. */
export function FileSlot({ kind, slot, title, fallback, children }: Props): ReactElement {
  const path = useWorkspace(({ project }) => (project ? pathInSlot(project, slot) : undefined));
  const address = useArtwork(({ artwork }) => addressAt(artwork, kind, path));
  const isUndecodable = useUndecodable(({ addresses }) => addresses.includes(address ?? ''));
  const [button, captionId] = [useRef<HTMLButtonElement>(null), useId()];
  const clear = (): void => {
    button.current!.focus();
    void setFile(kind, slot, null);
  };
  return (
    <div className="file-slot" {...takingFile((file) => setFile(kind, slot, file))}>
      {children}
      <button
        ref={button}
        type="button"
        className="chooser"
        aria-label={`${slotLabel(slot)}: choose a ${MEDIA_NOUNS[kind]}`}
        aria-describedby={captionId}
        onClick={() => void pickFile(kind, slot)}
      >
        <span className="truncated">{title}</span>
        <SlotCaption
          id={captionId}
          path={path}
          isBroken={path !== undefined && (!address || isUndecodable)}
          fallback={fallback}
        />
      </button>
      {path !== undefined && (
        <Button
          look="quiet"
          icon={RotateCcw}
          tip={`${slotLabel(slot)}: remove the ${MEDIA_NOUNS[kind]}`}
          onClick={clear}
        />
      )}
    </div>
  );
}
