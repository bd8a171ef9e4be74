import { create } from 'zustand';
import type { Sounding } from '../../src-shared/feel/effect.ts';
import { centreOf } from '../../src-shared/math/bounds.ts';
import type { Audience } from '../feel/presentation.ts';
import { visibleBounds } from './camera.ts';
import { currentBook } from './feel.ts';
import { usePreferences } from './preferences.ts';

export const useSystemMotion = create(() => ({ reduced: false }));

export function followSystemMotion(): void {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const follow = (): void => useSystemMotion.setState({ reduced: query.matches });
  query.addEventListener('change', follow);
  follow();
}

export function isMotionReduced(
  { motion } = usePreferences.getState(),
  system = useSystemMotion.getState(),
): boolean {
  return motion === 'system' ? system.reduced : motion === 'reduced';
}

/** The designer, as the one whom feel is played for. */
export function editorAudience(): Audience | null {
  const book = currentBook();
  const { feelIntensity: intensity } = usePreferences.getState();
  return book && { book, intensity, reducedMotion: isMotionReduced(), listener: centreOf(visibleBounds()) };
}

/** The effects on the stage. It changes with every frame in which there are any. */
export const usePlaying = create<{ playing: Sounding[] }>(() => ({ playing: [] }));

export function reportPlaying(playing: Sounding[]): void {
  if (playing.length + usePlaying.getState().playing.length > 0) usePlaying.setState({ playing });
}
