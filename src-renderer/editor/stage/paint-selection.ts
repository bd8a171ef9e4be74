import { wobbled } from '../../../src-shared/feel/wobble.ts';
import { boundsOverlap, cornersOf, grow } from '../../../src-shared/math/bounds.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { groupsAround, hasFlag, hierarchyOf, withMembers } from '../../../src-shared/model/groups.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { isTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { atPose, isolated, paint, tracePolygon, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { currentSelection } from '../documents/workspace.ts';
import { memoLast } from '../memo.ts';
import { movableObjects, selectedWithMembers } from '../selection/selection.ts';
import { FRAME_MARGIN, gripOf, type Grip } from '../tools/selection-handles.ts';
import { useEditor, useFeedback } from '../tools/tool-state.ts';
import { boundsOfAll } from '../tools/transform.ts';
import { pixels, visibleBounds } from './camera.ts';
import { drawOutline } from './marks.ts';
import { previewWobbles } from './wobble-preview.ts';

const { selection: BLUE, ink: INK } = THEME.stage;

/** More selected objects than this in view are tinted box by box, which is far quicker than a line around each. */
const MOST_OUTLINED = 150;

/** When more objects than this are dragged, only their frame is drawn. */
const MOST_MARKED_IN_A_DRAG = 500;

function drawFrame(canvas: Canvas, frame: Grip): void {
  const [width, height] = frame.size.map((length) => length + pixels(FRAME_MARGIN * 2)) as Vec;
  atPose(canvas, frame, () => {
    canvas.beginPath();
    canvas.rect(-width / 2, -height / 2, width, height);
    paint(canvas, undefined, `${BLUE}99`, pixels(1));
  });
}

/** Outlines follow the artwork through a wobble. What is hidden or locked has a dashed one. */
function drawOutlines(
  canvas: Canvas,
  level: Level,
  objects: SceneObject[],
  colour: string,
  width: number,
): void {
  const hierarchy = hierarchyOf(level.scene.objects);
  const view = visibleBounds();
  const dragging = useFeedback.getState().preview !== null;
  const shown = objects.filter(
    (object) => !isGroup(object) && (dragging || boundsOverlap(boundedShapeOf(object, level).bounds, view)),
  );
  canvas.fillStyle = `${BLUE}55`;
  for (const object of shown) {
    const shape = boundedShapeOf(object, level);
    const { min, max } = shape.bounds;
    if (shown.length > MOST_OUTLINED && !isTerrain(object)) {
      canvas.fillRect(min[0], min[1], max[0] - min[0], max[1] - min[1]);
      continue;
    }
    const pose = wobbled(shape, previewWobbles.sample(object.stage_object_id));
    if (hasFlag(hierarchy, object, 'hidden') || hasFlag(hierarchy, object, 'locked'))
      drawOutline(canvas, { ...shape, ...pose }, INK, 1.5, true);
    else drawOutline(canvas, { ...shape, ...pose }, colour, width);
  }
}

function membersOf({ scene }: Level, ids: string[]): SceneObject[] {
  const hierarchy = hierarchyOf(scene.objects);
  return [...withMembers(hierarchy, ids)].flatMap((id) => hierarchy.byId.get(id) ?? []);
}

/** The groups that the designer has gone into. */
const enteredBounds = memoLast((level: Level, selection: string[]) => {
  const hierarchy = hierarchyOf(level.scene.objects);
  const groups = new Set(selection.flatMap((id) => groupsAround(hierarchy, id).slice(0, 1)));
  return [...groups].map((group) => boundsOfAll(membersOf(level, [group.stage_object_id]), level));
});

function drawEnteredGroups(canvas: Canvas, level: Level): void {
  isolated(canvas, () => {
    canvas.setLineDash([pixels(2), pixels(4)]);
    for (const bounds of enteredBounds(level, currentSelection())) {
      tracePolygon(canvas, cornersOf(grow(bounds, pixels(FRAME_MARGIN * 2))));
      paint(canvas, undefined, `${BLUE}bb`, pixels(1.25));
    }
  });
}

export function paintSelection(canvas: Canvas, level: Level): void {
  const { hovered, marquee, preview } = useFeedback.getState();
  const { tool } = useEditor.getState();
  if (marquee) return drawOutlines(canvas, level, membersOf(level, marquee.ids), BLUE, 2);
  if (!preview) drawEnteredGroups(canvas, level);
  if (hovered !== null && !currentSelection().includes(hovered))
    drawOutlines(canvas, level, membersOf(level, [hovered]), `${BLUE}88`, 1.5);

  const held = preview?.objects ?? movableObjects();
  isolated(canvas, () => {
    if (preview) canvas.translate(...preview.shift);
    if (!preview?.rigid || held.length <= MOST_MARKED_IN_A_DRAG)
      drawOutlines(canvas, level, preview ? held : selectedWithMembers(), BLUE, 2);
    const grip = tool === 'select' ? gripOf(held, level) : null;
    if (grip && (grip.resizes || held.length > 1)) drawFrame(canvas, grip);
  });
}
