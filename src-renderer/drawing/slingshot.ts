import { clamp } from '../../src-shared/math/scalar.ts';
import type { Vec } from '../../src-shared/math/vec.ts';
import { SLING_HEIGHT } from '../../src-shared/model/objects/slingshot.ts';
import type { Bird } from '../../src-shared/model/tuning.ts';
import { drawBird } from './bird.ts';
import { atPose, isolated, line, shape, type Canvas } from './pen.ts';
import { THEME } from './theme.ts';

export interface SlingLook {
  loaded: Bird | undefined;
  waiting: Bird[];
  /** Units from the slingshot to the world's left edge. */
  room: number;
  /** Units from the resting place to the pouch. */
  pull: Vec;
}

const BAND = '#4a2a1c';
const BACK_TIP: Vec = [25, -12];
const FRONT_TIP: Vec = [-25, -12];
const FRAME = `M-26 -17Q-29 42 0 62M26 -17Q29 42 0 62L0 ${SLING_HEIGHT - 7}`;

/** `margin`: units kept clear at each end. `radii`: each bird's width. `tightest`: the least fraction of that width. */
const QUEUE = { margin: 26, radii: 2.6, tightest: 0.5 };

/** Each waiting bird's position, relative to the loaded bird. They move closer together to fit in `room`. */
export function queueOf(waiting: Bird[], room: number): { bird: Bird; position: Vec }[] {
  const widths = waiting.map((bird) => bird.radius * QUEUE.radii);
  const last = widths.at(-1) ?? 0;
  const beforeLast = widths.reduce((sum, width) => sum + width, -last);
  const squeeze = clamp((room - 2 * QUEUE.margin - last) / Math.max(1, beforeLast), QUEUE.tightest, 1);
  let x = -QUEUE.margin;
  return waiting.map((bird, index) => {
    const position: Vec = [x - widths[index]! / 2, SLING_HEIGHT - bird.radius];
    x -= widths[index]! * squeeze;
    return { bird, position };
  });
}

/** The origin is where the bird rests. */
export function drawSlingshot(canvas: Canvas, { loaded, waiting, room, pull }: SlingLook): void {
  const { fill, detail, edge } = THEME.materials.wood;
  for (const { bird, position } of queueOf(waiting, room))
    atPose(canvas, { position, rotation: 0 }, () => drawBird(canvas, bird, bird.radius));
  shape(canvas, FRAME, undefined, edge, 16);
  shape(canvas, FRAME, undefined, detail, 11.5);
  isolated(canvas, () => {
    canvas.translate(-1.5, 0);
    shape(canvas, FRAME, undefined, fill, 4);
  });
  for (const y of [72, 79, 86])
    line(
      canvas,
      [
        [-7, y + 1],
        [7, y - 1],
      ],
      '#f3e3c4',
      4,
    );

  const stretch = Math.hypot(...pull);
  const backwards: Vec = stretch > 1 ? [pull[0] / stretch, pull[1] / stretch] : [0, 1];
  const reach = loaded ? loaded.radius * 0.8 : 0;
  const pouch: Vec = [pull[0] + backwards[0] * reach, pull[1] + backwards[1] * reach];
  line(canvas, [BACK_TIP, pouch], BAND, 5);
  if (loaded) {
    const rotation = stretch > 1 ? (Math.atan2(-pull[1], -pull[0]) * 180) / Math.PI : 0;
    atPose(canvas, { position: pull, rotation }, () => drawBird(canvas, loaded, loaded.radius));
  }
  line(canvas, [FRONT_TIP, pouch], BAND, 5);
  for (const [x, y] of [BACK_TIP, FRONT_TIP])
    line(
      canvas,
      [
        [x * 1.04 - 6, y],
        [x * 1.04 + 6, y],
      ],
      BAND,
      6,
    );
}
