import { sizeOf, type Bounds } from '../../src-shared/math/bounds.ts';
import { clamp } from '../../src-shared/math/scalar.ts';
import { add, times, type Vec } from '../../src-shared/math/vec.ts';
import { SLING_HEIGHT } from '../../src-shared/model/objects/slingshot.ts';
import type { Bird } from '../../src-shared/model/tuning.ts';
import { artIn, currentArtwork } from './artwork.ts';
import { drawBird } from './bird.ts';
import { atPose, isolated, line, shape, type Canvas } from './pen.ts';
import { drawStretched } from './sprites.ts';
import { THEME } from './theme.ts';

export interface SlingLook {
  loaded: Bird | undefined;
  waiting: Bird[];
  /** Units from the slingshot to the world's left edge. */
  room: number;
  /** Units from the resting place to the pouch. */
  pull: Vec;
}

/** What the keys of `launcher` in artwork.json are when they are left out. */
export const USUAL_LAUNCHER = {
  rest_x: 0.5,
  rest_y: 0.15,
  in_front: false,
  bands: true,
  band_colour: '#4a2a1c',
};

/** Units. A wider image is squeezed. */
const WIDEST_IMAGE = 480;

/** The share of the pull that the projectile follows when no bands stretch. */
const RECOIL = 0.2;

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

function launcherSettings(): typeof USUAL_LAUNCHER {
  return { ...USUAL_LAUNCHER, ...currentArtwork().choices.launcher };
}

/** The image stands on the launcher's foot, so the lower its resting place is, the larger it is drawn. */
function imageBounds(image: ImageBitmap): Bounds {
  const { rest_x, rest_y } = launcherSettings();
  const height = SLING_HEIGHT / (1 - rest_y);
  const width = Math.min(WIDEST_IMAGE, (height * image.width) / image.height);
  return { min: [-width * rest_x, -height * rest_y], max: [width * (1 - rest_x), SLING_HEIGHT] };
}

/** Around the project's image of the launcher, from where the projectile rests. Null with none, and until it loads. */
export function launcherImageBounds(): Bounds | null {
  const art = artIn({ group: 'launcher', name: 'image' });
  return art && art !== 'loading' ? imageBounds(art) : null;
}

function drawFork(canvas: Canvas): void {
  const { fill, detail, edge } = THEME.materials.wood;
  shape(canvas, FRAME, undefined, edge, 16);
  shape(canvas, FRAME, undefined, detail, 11.5);
  isolated(canvas, () => {
    canvas.translate(-1.5, 0);
    shape(canvas, FRAME, undefined, fill, 4);
  });
  for (const y of [72, 79, 86]) shape(canvas, `M-7 ${y + 1}L7 ${y - 1}`, undefined, '#f3e3c4', 4);
}

/** The loaded projectile, between the bands if there are any. */
function drawLoaded(canvas: Canvas, { loaded, pull }: SlingLook): void {
  const { bands, band_colour: colour } = launcherSettings();
  const stretch = Math.hypot(...pull);
  const backwards: Vec = stretch > 1 ? [pull[0] / stretch, pull[1] / stretch] : [0, 1];
  const pouch = add(pull, times(backwards, loaded ? loaded.radius * 0.8 : 0));
  if (bands) line(canvas, [BACK_TIP, pouch], colour, 5);
  if (loaded) {
    const rotation = stretch > 1 ? (Math.atan2(-pull[1], -pull[0]) * 180) / Math.PI : 0;
    const position = times(pull, bands ? 1 : RECOIL);
    atPose(canvas, { position, rotation }, () => drawBird(canvas, loaded, loaded.radius));
  }
  if (!bands) return;
  line(canvas, [FRONT_TIP, pouch], colour, 5);
  for (const [x, y] of [BACK_TIP, FRONT_TIP]) shape(canvas, `M${x * 1.04 - 6} ${y}h12`, undefined, colour, 6);
}

/** The origin is where the bird rests. */
export function drawSlingshot(canvas: Canvas, look: SlingLook): void {
  const art = artIn({ group: 'launcher', name: 'image' });
  const drawQueue = (): void => {
    for (const { bird, position } of queueOf(look.waiting, look.room))
      atPose(canvas, { position, rotation: 0 }, () => drawBird(canvas, bird, bird.radius));
  };
  if (art === null) {
    drawQueue();
    drawFork(canvas);
    return drawLoaded(canvas, look);
  }
  const { in_front } = launcherSettings();
  if (in_front) drawLoaded(canvas, look);
  if (art !== 'loading') {
    const bounds = imageBounds(art);
    drawStretched(canvas, art, bounds.min, sizeOf(bounds));
  }
  // A wide image would hide the queue.
  drawQueue();
  if (!in_front) drawLoaded(canvas, look);
}
