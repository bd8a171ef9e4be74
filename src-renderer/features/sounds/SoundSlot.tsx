import { Play, Square } from 'lucide-react';
import { useEffect, useId, type ReactElement } from 'react';
import type { ArtworkSlot } from '../../../src-shared/api/artwork.ts';
import { attempt } from '../../editor/attempt.tsx';
import { FileSlot } from '../../editor/controls/FileSlot.tsx';
import { slotLabel } from '../../editor/documents/choose-artwork.ts';
import { Button } from '../../ui/Button.tsx';
import { listen, stopListening, useListening, type Audible } from './listening.ts';

interface Props {
  slot: ArtworkSlot;
  title: string;
  fallback: string;
  /** Null if there is nothing to hear. */
  audible: Audible | null;
}

export function SoundSlot({ audible, ...row }: Props): ReactElement {
  const id = useId();
  const isPlaying = useListening((listening) => listening.row === id);
  const music = audible && 'music' in audible ? audible.music : null;
  // Music loops, so it must stop when its row goes or gets another file.
  useEffect(
    () => () => {
      if (useListening.getState().row === id) stopListening();
    },
    [id, music],
  );
  const toggle = (): unknown =>
    isPlaying ? stopListening() : attempt('The sound could not be played', () => listen(id, audible!));
  return (
    <FileSlot kind="sounds" {...row}>
      <Button
        look="quiet"
        icon={isPlaying ? Square : Play}
        aria-label={`${slotLabel(row.slot)}: ${isPlaying ? 'stop' : 'listen'}`}
        disabled={!audible}
        onClick={toggle}
      />
    </FileSlot>
  );
}
