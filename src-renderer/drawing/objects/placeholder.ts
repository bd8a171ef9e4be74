import type { Placeholder } from '../../../src-shared/model/scene.ts';
import { drawPlaceholder } from '../prop.ts';
import type { Painter } from './painter.ts';

export const PLACEHOLDER_PAINTER: Painter<Placeholder> = {
  layer: () => 'scenery',
  draw: (canvas, _object, { outline }) => drawPlaceholder(canvas, outline),
  inGame: () => null,
};
