import { grow, sizeOf, unite } from '../../../src-shared/math/bounds.ts';
import { drawnBounds } from '../../../src-shared/model/artwork.ts';
import { viewOfAssets } from '../../../src-shared/model/geometry.ts';
import { pigEntryOf } from '../../../src-shared/model/objects/pig.ts';
import type { Pig } from '../../../src-shared/model/scene.ts';
import { cracksAt } from '../../../src-shared/sim/impact/damage.ts';
import { pigPalette } from '../palettes.ts';
import { drawPig } from '../pig.ts';
import { LONGEST_SPRITE } from '../sprites.ts';
import { TRIMMINGS, type Painter } from './painter.ts';

export const PIG_PAINTER: Painter<Pig> = {
  layer: () => 'characters',
  draw: (canvas, pig, { level, health }) =>
    drawPig(canvas, pigEntryOf(pig, level.tuning), pig.scale, cracksAt(health), level),
  extent(pig, solid, { assets, tuning }) {
    // Turned, the corner of the longest image reaches less than this far past the solid.
    const margin = Math.max(TRIMMINGS, (Math.max(...sizeOf(solid)) * LONGEST_SPRITE) / 3);
    return grow(unite([solid, drawnBounds(pig, viewOfAssets(assets, tuning))]), margin);
  },
  colours: (pig, { tuning }) => pigPalette(pigEntryOf(pig, tuning)),
};
