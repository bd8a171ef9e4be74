import { wobbled } from '../../../src-shared/feel/wobble.ts';
import { grow, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { length } from '../../../src-shared/math/vec.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { currentLook } from '../../drawing/artwork.ts';
import { onImageLoaded } from '../../drawing/images.ts';
import { drawBehind, drawObject } from '../../drawing/objects/index.ts';
import { atPose, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { entriesIn, entryFor, indexLevel, onRegionsChanged, type Entry } from '../documents/scene-index.ts';
import { currentSelection, levelSwitched, useWorkspace } from '../documents/workspace.ts';
import { useFeedback } from '../tools/tool-state.ts';
import { requestFrame } from './frames.ts';
import { TileCache } from './tiles.ts';
import { previewWobbles } from './wobble-preview.ts';

const NONE: ReadonlySet<string> = new Set();

const tiles = new TileCache();

/** What the tiles were last painted with, besides the level. */
let painted = { lifted: NONE, wobbling: [] as Bounds[], look: currentLook(), gravity: [0, 0] };

/** How far an object's artwork can swing, at most. */
function wobbleReach({ art }: Entry): number {
  const { angle, offset } = THEME.effects.impact_wobble;
  return offset + length(sizeOf(art)) * ((angle * Math.PI) / 180);
}

function entriesOf(level: Level, ids: Iterable<string>): Entry[] {
  return [...ids].flatMap((id) => entryFor(level, id) ?? []);
}

/** Paints the level as authored, without hidden objects and those being dragged. */
export function paintStill(canvas: Canvas, level: Level): void {
  indexLevel(level);
  const lifted = useFeedback.getState().preview?.lifted ?? NONE;
  if (lifted !== painted.lifted)
    tiles.invalidate(entriesOf(level, [...painted.lifted, ...lifted]).map(({ art }) => art));

  const wobblers = previewWobbles.active ? entriesOf(level, currentSelection()) : [];
  const reach = wobblers.reduce((most, entry) => Math.max(most, wobbleReach(entry)), 0);
  const wobbling = wobblers.map(({ art }) => grow(art, reach));
  tiles.invalidate([...painted.wobbling, ...wobbling]);
  // Slack ropes hang along gravity.
  const { gravity } = level.scene;
  if (currentLook() !== painted.look || !sameData(gravity, painted.gravity)) tiles.invalidate('all');
  painted = { lifted, wobbling, look: currentLook(), gravity };

  const whole = tiles.paint(canvas, {
    itemsIn: (area) =>
      entriesIn(
        level,
        grow(area, reach),
        ({ object, hidden }) => !hidden && !lifted.has(object.stage_object_id),
      ),
    drawBehind: (tile, { object }) => drawBehind(tile, object, level),
    draw: (tile, { object, shape }) =>
      atPose(tile, wobbled(shape, previewWobbles.sample(object.stage_object_id)), () =>
        drawObject(tile, object, shape.outline, level),
      ),
  });
  if (!whole) requestFrame();
}

/** Invalidates the cached tiles as the open level changes. */
export function keepStillPicture(): () => void {
  tiles.clear();
  const stops = [
    onRegionsChanged((regions) => tiles.invalidate(regions)),
    onImageLoaded(() => {
      tiles.invalidate('all');
      requestFrame();
    }),
    useWorkspace.subscribe((now, before) => {
      if (levelSwitched(now, before)) tiles.clear();
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
