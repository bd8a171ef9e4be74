import type { Pig } from '../../../src-shared/model/scene.ts';
import { cracksAt } from '../../../src-shared/sim/impact/damage.ts';
import { drawPig } from '../pig.ts';
import { THEME } from '../theme.ts';
import type { Painter } from './painter.ts';

export const PIG_PAINTER: Painter<Pig> = {
  layer: () => 'characters',
  draw: (canvas, pig, { health }) => drawPig(canvas, pig, cracksAt(health)),
  colours: () => THEME.pig,
};
