import { grow } from '../../../src-shared/math/bounds.ts';
import type { Slingshot } from '../../../src-shared/model/scene.ts';
import { BIRDS } from '../../../src-shared/sim/slingshot/birds.ts';
import { drawSlingshot } from '../slingshot.ts';
import { TRIMMINGS, type Painter } from './painter.ts';

/** A waiting bird takes up less than this many of its radii. */
const BIRD_ROOM = 3;

export const SLINGSHOT_PAINTER: Painter<Slingshot> = {
  layer: () => 'characters',
  draw: (canvas, { birds: [loaded, ...waiting], position }) =>
    drawSlingshot(canvas, { loaded, waiting, room: position[0], pull: [0, 0] }),
  extent({ birds }, solid) {
    const { min, max } = grow(solid, TRIMMINGS * 2);
    const queue = birds.reduce((length, kind) => length + BIRDS[kind].radius * BIRD_ROOM, 0);
    return { min: [min[0] - queue, min[1]], max };
  },
  inThumbnail: (sling) => ({ ...sling, birds: sling.birds.slice(0, 1) }),
};
