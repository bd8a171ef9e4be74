import { boundsOverlap, shiftBounds, type Bounds } from '../../../src-shared/math/bounds.ts';
import { times } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf, type BoundedShape } from '../../../src-shared/model/geometry.ts';
import { hierarchyOf, hasFlag } from '../../../src-shared/model/groups.ts';
import { endsOf } from '../../../src-shared/model/joint-edits.ts';
import type { Assets, Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { artBounds, drawBehind, drawPlaced, paintOrder } from '../../drawing/objects/index.ts';
import { isolated, type Canvas } from '../../drawing/pen.ts';
import { entryFor } from '../documents/scene-index.ts';
import { currentLevel } from '../documents/workspace.ts';
import { memoLast } from '../memo.ts';
import { endsAsShown } from '../tools/drag-preview.ts';
import { useFeedback, type Preview } from '../tools/tool-state.ts';
import { visibleBounds } from './camera.ts';
import { requestFrame } from './frames.ts';
import { drawItems, TileCache, type Subject } from './tiles.ts';

interface Loose {
  object: SceneObject;
  shape: BoundedShape;
  art: Bounds;
}

/** A move of more objects than this is drawn from cached tiles. */
const MOST_DRAWN = 40;

/** When more objects than this are rotated or resized, only the selection's marks are drawn, without artwork. */
const MOST_RESHAPED = 300;

/**
 * Objects that are not in the index. `holders` has their groups, which may hide them, and the objects they refer to.
 */
function subjectOf(objects: SceneObject[], assets: Assets, holders: SceneObject[]): Subject<Loose> {
  const { scene, tuning } = currentLevel()!;
  const level = { scene: { objects: holders, gravity: scene.gravity }, assets, tuning };
  const items = paintOrder(objects)
    .filter((object) => !hasFlag(hierarchyOf(holders), object, 'hidden'))
    .map((object) => {
      const shape = boundedShapeOf(object, level);
      return { object, shape, art: artBounds(object, shape.bounds, level) };
    });
  return {
    itemsIn: (area) => items.filter(({ art }) => boundsOverlap(art, area)),
    drawBehind: (canvas, { object }) => drawBehind(canvas, object, level),
    draw: (canvas, { object, shape }) => drawPlaced(canvas, object, shape, level),
  };
}

function drawDirectly(canvas: Canvas, subject: Subject<Loose>, view: Bounds): void {
  drawItems(canvas, subject, subject.itemsIn(view));
}

const dragged = memoLast((objects: SceneObject[], { scene, assets }: Level) => ({
  subject: subjectOf(objects, assets, scene.objects),
  tiles: new TileCache(),
}));

function paintDragged(canvas: Canvas, level: Level, { objects, shift, rigid }: Preview): void {
  if (!rigid && objects.length > MOST_RESHAPED) return;
  const { subject, tiles } = dragged(objects, level);
  if (!rigid) return drawDirectly(canvas, subject, visibleBounds());
  isolated(canvas, () => {
    canvas.translate(...shift);
    if (objects.length <= MOST_DRAWN)
      drawDirectly(canvas, subject, shiftBounds(visibleBounds(), times(shift, -1)));
    else if (!tiles.paint(canvas, subject)) requestFrame();
  });
}

/** Paints the dragged objects over the rest of the level, with the joints that follow them. */
export function paintPreview(canvas: Canvas, level: Level): void {
  const { preview } = useFeedback.getState();
  if (!preview) return;
  const shown = preview.followers.filter(({ stage_object_id: id }) => !entryFor(level, id)?.hidden);
  const followers = shown.length > MOST_RESHAPED ? [] : shown;
  const subject = subjectOf(followers, level.assets, endsAsShown(followers, level).scene.objects);
  const items = subject.itemsIn(visibleBounds());
  for (const item of items) subject.drawBehind?.(canvas, item);
  paintDragged(canvas, level, preview);
  for (const item of items) subject.draw(canvas, item);
}

/** Objects that are not in the level, such as those about to be added. */
export function paintGhosts(canvas: Canvas, ghosts: SceneObject[], assets: Assets, opacity = 0.75): void {
  const held = endsOf(ghosts, currentLevel()!.scene.objects);
  isolated(canvas, () => {
    canvas.globalAlpha = opacity;
    drawDirectly(canvas, subjectOf(ghosts, assets, [...held, ...ghosts]), visibleBounds());
  });
}
