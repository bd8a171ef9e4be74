import { grow, unite, type Bounds } from '../../../src-shared/math/bounds.ts';
import { add } from '../../../src-shared/math/vec.ts';
import { birdsOf } from '../../../src-shared/model/objects/slingshot.ts';
import type { Slingshot } from '../../../src-shared/model/scene.ts';
import { drawSlingshot, launcherImageBounds } from '../slingshot.ts';
import { TRIMMINGS, type Painter } from './painter.ts';

/** A waiting bird takes up less than this many of its radii. */
const BIRD_ROOM = 3;

function imageBounds({ position }: Slingshot): Bounds | null {
  const image = launcherImageBounds();
  return image && { min: add(position, image.min), max: add(position, image.max) };
}

export const SLINGSHOT_PAINTER: Painter<Slingshot> = {
  layer: () => 'characters',
  draw(canvas, sling, { level }) {
    const [loaded, ...waiting] = birdsOf(sling, level.tuning);
    drawSlingshot(canvas, { loaded, waiting, room: sling.position[0], pull: [0, 0] });
  },
  extent(sling, solid, { tuning }) {
    const { min, max } = grow(solid, TRIMMINGS * 2);
    const queue = birdsOf(sling, tuning).reduce((length, { radius }) => length + radius * BIRD_ROOM, 0);
    const around: Bounds = { min: [min[0] - queue, min[1]], max };
    return unite([around, imageBounds(sling) ?? around]);
  },
  imageBounds,
  inThumbnail: (sling) => ({ ...sling, birds: sling.birds.slice(0, 1) }),
};
