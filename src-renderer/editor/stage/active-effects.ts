import { create } from 'zustand';
import type { Sounding } from '../../../src-shared/feel/effect.ts';

/** The effects on the stage. It changes with every frame in which there are any. */
export const usePlaying = create<{ playing: Sounding[] }>(() => ({ playing: [] }));

export function reportPlaying(playing: Sounding[]): void {
  if (playing.length + usePlaying.getState().playing.length > 0) usePlaying.setState({ playing });
}
