import { create } from 'zustand';
import { centreOf } from '../../../src-shared/math/bounds.ts';
import type { FeelContext } from '../../drawing/effects/presentation.ts';
import { usePreferences } from '../../editor/preferences.ts';
import { visibleBounds } from '../../editor/stage/camera.ts';
import { listenTo, type Dispose } from '../../ui/dispose.ts';
import { currentBook } from './feel-state.ts';

export const useSystemMotion = create(() => ({ reduced: false }));

export function followSystemMotion(): Dispose {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const follow = (): void => useSystemMotion.setState({ reduced: query.matches });
  follow();
  return listenTo(query, 'change', follow);
}

export function isMotionReduced(
  { motion } = usePreferences.getState(),
  system = useSystemMotion.getState(),
): boolean {
  return motion === 'system' ? system.reduced : motion === 'reduced';
}

/** The feel settings and viewer position for effects that play in the editor. */
export function editorFeelContext(): FeelContext | null {
  const book = currentBook();
  const { feelIntensity: intensity } = usePreferences.getState();
  return book && { book, intensity, reducedMotion: isMotionReduced(), listener: centreOf(visibleBounds()) };
}

/** For a small preview, in which shakes and flashes would distract from what is being tried. */
export function calmFeelContext(): FeelContext | null {
  const feelContext = editorFeelContext();
  return feelContext && { ...feelContext, reducedMotion: true };
}
