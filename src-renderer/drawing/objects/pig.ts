import { pigEntryOf } from '../../../src-shared/model/objects/pig.ts';
import type { Pig } from '../../../src-shared/model/scene.ts';
import { cracksAt } from '../../../src-shared/sim/impact/damage.ts';
import { pigPalette } from '../palettes.ts';
import { drawPig } from '../pig.ts';
import type { Painter } from './painter.ts';

export const PIG_PAINTER: Painter<Pig> = {
  layer: () => 'characters',
  draw: (canvas, pig, { level, health }) =>
    drawPig(canvas, pigEntryOf(pig, level.tuning), pig.scale, cracksAt(health)),
  colours: (pig, { tuning }) => pigPalette(pigEntryOf(pig, tuning)),
};
