import { boundsOverlap, centreOf, sizeOf, unite, type Bounds } from '../../src-shared/math/bounds.ts';
import { clamp } from '../../src-shared/math/scalar.ts';
import type { Vec } from '../../src-shared/math/vec.ts';
import { shapeOf, worldBounds } from '../../src-shared/model/geometry.ts';
import { isZone } from '../../src-shared/model/objects/area.ts';
import type { PlacedShape } from '../../src-shared/model/objects/definition.ts';
import { actorOf, traitsOf } from '../../src-shared/model/objects/index.ts';
import type { Backdrop, Level, SceneObject } from '../../src-shared/model/scene.ts';
import { withBackdrop } from './artwork.ts';
import { drawBackdrop } from './backdrop.ts';
import { BADGE_RADIUS, drawGoalAreas, drawGoalBadges } from './goals/draw-goals.ts';
import { placedGoals } from './goals/placed-goals.ts';
import { drawBehind, drawPlaced, painterOf } from './objects/index.ts';
import type { Canvas } from './pen.ts';
import { shownObjects } from './shown-objects.ts';
import { THEME } from './theme.ts';

/** The narrowest view, in units, so that a lone block is shown in its surroundings and does not fill the picture. */
const NARROWEST_VIEW = 520;

/** The view is this many times the size of what it frames. */
const ROOM = 1.3;

/** With more objects than this, each is only a pixel or two, so they are drawn as patches of colour. */
const MAX_DETAILED = 400;

/** The least radius of a goal's badge, as a share of the picture's width. */
const BADGE_SHARE = 0.016;

interface Shown {
  object: SceneObject;
  shape: PlacedShape;
  bounds: Bounds;
}

/** Whether the picture should frame an object. Scenery is left out, and so is terrain other than floating islands. */
function isBuilt({ object, bounds }: Shown, world: Vec): boolean {
  const actor = actorOf(object);
  if (!actor || actor.kind === 'bird') return false;
  if (actor.kind === 'terrain') return bounds.max[1] < world[1] && sizeOf(bounds)[0] < world[0] / 2;
  return actor.motion !== 'fixed' || actor.collidesWith.length > 0;
}

/** Frames the structures, which distinguish the level and would be tiny in a view of the whole world. */
function viewOf(built: Bounds[], world: Vec, aspect: number): Bounds {
  const subject: Bounds = built.length > 0 ? unite(built) : { min: [0, 0], max: world };
  const [subjectWidth, subjectHeight] = sizeOf(subject);
  const room = built.length > 0 ? ROOM : 1;
  const width = Math.max(NARROWEST_VIEW, subjectWidth * room, subjectHeight * room * aspect);
  const height = width / aspect;
  // The ground ends at the world's edges, so keep the view inside them unless that would hide part of the subject.
  const [left, right] = [Math.min(0, subject.min[0]), Math.max(world[0], subject.max[0])];
  const reach = Math.min(width, right - left) / 2;
  const x = clamp(centreOf(subject)[0], left + reach, right - reach);
  // Place the subject low, with a strip of ground beneath it, but show nothing below the world's floor.
  const bottom = Math.min(subject.max[1] + (height * (1 - 1 / room)) / 2, Math.max(world[1], subject.max[1]));
  return { min: [x - width / 2, bottom - height], max: [x + width / 2, bottom] };
}

function patchColour(object: SceneObject, level: Level): string | undefined {
  const painter = painterOf(object);
  return painter.colours && (painter.colours(object, level) ?? THEME.materials.none).fill;
}

function shownOf(objects: SceneObject[], level: Level): Shown[] {
  return objects
    .filter((object) => (isZone(object) ? !object.starts_off : !traitsOf(object).marker))
    .map((object): Shown => {
      const shape = shapeOf(object, level);
      return { object, shape, bounds: worldBounds(shape) };
    });
}

function drawView(canvas: Canvas, level: Level, shown: Shown[], view: Bounds, isDetailed: boolean): void {
  const goals = placedGoals(level);
  const zoom = canvas.canvas.width / sizeOf(view)[0];
  canvas.setTransform(zoom, 0, 0, zoom, -view.min[0] * zoom, -view.min[1] * zoom);
  drawBackdrop(canvas, view, level.scene.size);
  drawGoalAreas(canvas, goals);
  for (const { object } of shown) drawBehind(canvas, object, level);
  for (const { object, shape, bounds } of shown) {
    if (!boundsOverlap(bounds, view)) continue;
    const patch = !isDetailed && patchColour(object, level);
    if (patch) {
      canvas.fillStyle = patch;
      canvas.fillRect(...bounds.min, ...sizeOf(bounds));
    } else {
      drawPlaced(canvas, object, shape, level);
    }
  }
  drawGoalBadges(canvas, goals, Math.max(BADGE_RADIUS, sizeOf(view)[0] * BADGE_SHARE));
}

function drawLevel(canvas: Canvas, level: Level, objects: SceneObject[], focus: Bounds | undefined): void {
  const { size } = level.scene;
  const shown = shownOf(objects, level);
  const built = [
    ...shown.filter((each) => isBuilt(each, size)).map(({ bounds }) => bounds),
    ...placedGoals(level).flatMap(({ area }) => area ?? []),
  ];
  const view = viewOf(focus ? [focus] : built, size, canvas.canvas.width / canvas.canvas.height);
  drawView(canvas, level, shown, view, shown.length <= MAX_DETAILED);
}

/** Fills a canvas with the whole world, standing on its floor, as a player would see it. */
export function drawWholeLevel(canvas: Canvas, level: Level, backdrop: Backdrop | undefined): void {
  const { size } = level.scene;
  const aspect = canvas.canvas.width / canvas.canvas.height;
  const width = Math.max(size[0], size[1] * aspect);
  const view: Bounds = {
    min: [(size[0] - width) / 2, size[1] - width / aspect],
    max: [(size[0] + width) / 2, size[1]],
  };
  withBackdrop(backdrop, () =>
    drawView(canvas, level, shownOf(shownObjects(level.scene), level), view, true),
  );
}

/**
 * Fills a canvas with a level, and leaves its transform in level coordinates. `objects` are back to front, and
 * `backdrop` is the episode's. It frames `focus`, or else the level's structures.
 */
export function drawLevelPicture(
  canvas: Canvas,
  level: Level,
  objects: SceneObject[],
  backdrop?: Backdrop,
  focus?: Bounds,
): void {
  withBackdrop(backdrop, () => drawLevel(canvas, level, objects, focus));
}
