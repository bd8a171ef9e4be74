import { create } from 'zustand';
import type { ActiveEffect } from '../../../src-shared/feel/effect.ts';

/** The effects on the stage. It changes with every frame in which there are any. */
export const usePlaying = create<{ playing: ActiveEffect[] }>(() => ({ playing: [] }));

export function reportPlaying(playing: ActiveEffect[]): void {
  if (playing.length + usePlaying.getState().playing.length > 0) usePlaying.setState({ playing });
}
