import { create } from 'zustand';
import { USUAL_VOLUME } from '../../../src-shared/model/pack-artwork.ts';
import { loadSound } from '../../audio/decode.ts';
import { openAudio, type Playback } from '../../audio/device.ts';
import { fileOf, notesOf, type Sound } from '../../audio/sounds.ts';
import { useArtwork } from '../../editor/documents/project-artwork.ts';

/** What a row of the editor can play: an effect, or the music with this address. */
export type Audible = Sound | { music: string };

/** The id of the row whose file is being played. One plays at a time. */
export const useListening = create<{ row: string | null }>(() => ({ row: null }));

let stopPlayback: (() => void) | undefined;

/** Counts requests, so that a file which is slow to decode does not start after a later one. */
let requests = 0;

export function stopListening(): void {
  requests++;
  stopPlayback?.();
  stopPlayback = undefined;
  useListening.setState({ row: null });
}

function volumeOf(audible: Audible): number {
  const channel = 'music' in audible ? 'music' : 'effects';
  return useArtwork.getState().artwork.choices.volume?.[channel] ?? USUAL_VOLUME[channel];
}

/** Lets the volume sliders be heard while it plays. */
function follow(playback: Playback, audible: Audible): () => void {
  const unsubscribe = useArtwork.subscribe(() => playback.setVolume(volumeOf(audible)));
  return () => {
    unsubscribe();
    playback.stop();
  };
}

/** Plays it as the game would, at the project's volume. */
export async function listen(row: string, audible: Audible): Promise<void> {
  stopListening();
  const [request, { artwork }, volume] = [requests, useArtwork.getState(), volumeOf(audible)];
  const address = 'music' in audible ? audible.music : fileOf(artwork, audible);
  const [device, buffer] = await Promise.all([
    openAudio(),
    address === undefined ? null : loadSound(address),
  ]);
  if (request !== requests) return;
  if (!buffer) {
    if (!('music' in audible)) device.playNotes(notesOf(artwork, audible), { ...audible, volume });
    return;
  }
  const playback =
    'music' in audible ? device.playLoop(buffer, volume) : device.playFile(buffer, { ...audible, volume });
  stopPlayback = follow(playback, audible);
  useListening.setState({ row });
  await playback.ended;
  if (request === requests) stopListening();
}
