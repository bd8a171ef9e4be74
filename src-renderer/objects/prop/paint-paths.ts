import { direction } from '../../../src-shared/math/angle.ts';
import { reachOf } from '../../../src-shared/math/outline.ts';
import { add, distance, mix, subtract, times, withLength, type Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { hasFlag, hierarchyOf } from '../../../src-shared/model/groups.ts';
import { isMover, isProp } from '../../../src-shared/model/objects/prop.ts';
import type { Level, Prop, SceneObject } from '../../../src-shared/model/scene.ts';
import { dot, line, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { isRunning } from '../../editor/commands/command.ts';
import { memoLast } from '../../editor/memo.ts';
import { selectedWithMembers } from '../../editor/selection/selection.ts';
import { drawEdgedArrow, HALO, MOST_MARKS } from '../../editor/stage/arrows.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { drawRouteLine } from '../../editor/stage/marks.ts';
import { paintGhosts } from '../../editor/stage/paint-preview.ts';
import { asShown } from '../../editor/tools/drag-preview.ts';
import { useEditor, useFeedback } from '../../editor/tools/tool-state.ts';
import { MOST_WITH_HANDLES } from '../view.ts';
import { useMotionPreview } from './motion-preview.ts';
import { ghostAt, hasPath, selectedProp, stopsOf, trackOf } from './paths.ts';

const ROUTE = THEME.behaviours.route;

/** The opacity of the prop at each of its stops, and of a stretch that is not yet part of the path. */
const GHOST = 0.35;
const FAINT = 0.45;

/** A path with more stops than this is a curve, and ghosts would hide the level. */
const MOST_GHOSTS = 24;

/** Pixels. A shorter stretch of a path has no arrows. */
const ROOM_FOR_ARROWS = 50;

/** Degrees of the arc that shows a spin, and its least and greatest radius in pixels. */
const SPIN_ARC = { from: -210, to: 30, step: 15, least: 14, most: 36 };

const spinnersIn = memoLast((objects: SceneObject[]) =>
  objects
    .filter(isMover)
    .filter((prop) => prop.spin && !hasFlag(hierarchyOf(objects), prop, 'hidden'))
    .slice(0, MOST_MARKS),
);

/** An arrowhead, `share` of the way along a stretch. */
function drawHeading(canvas: Canvas, from: Vec, to: Vec, share: number): void {
  const tip = mix(from, to, share);
  drawEdgedArrow(canvas, add(tip, withLength(subtract(from, to), pixels(8))), tip, ROUTE);
}

function drawHeadings(canvas: Canvas, prop: Prop): void {
  const track = trackOf(prop);
  const goesBack = track.at(-1) !== prop.position && prop.path?.mode !== 'once';
  track.slice(1).forEach((to, index) => {
    const from = track[index]!;
    if (distance(from, to) < pixels(ROOM_FOR_ARROWS)) return;
    drawHeading(canvas, from, to, 0.75);
    if (goesBack) drawHeading(canvas, to, from, 0.75);
    else drawHeading(canvas, from, to, 0.3);
  });
}

function drawSpin(canvas: Canvas, level: Level, prop: Prop): void {
  const { from, to, step, least, most } = SPIN_ARC;
  const half = reachOf(boundedShapeOf(prop, level).outline) / 2;
  const radius = Math.min(pixels(most), Math.max(pixels(least), half));
  const clockwise = Array.from({ length: (to - from) / step + 1 }, (_, index) =>
    add(prop.position, times(direction(from + index * step), radius)),
  );
  const arc = prop.spin! > 0 ? clockwise : clockwise.toReversed();
  line(canvas, arc, HALO, pixels(4));
  drawEdgedArrow(canvas, arc.at(-2)!, arc.at(-1)!, ROUTE);
  line(canvas, arc, ROUTE, pixels(2));
}

function drawPath(canvas: Canvas, level: Level, prop: Prop): void {
  const stops = stopsOf(prop);
  const ghosts = stops.slice(1).map((stop) => ghostAt(prop, stop));
  if (ghosts.length <= MOST_GHOSTS) paintGhosts(canvas, ghosts, level.assets, GHOST);
  drawRouteLine(canvas, trackOf(prop), 1);
  for (const stop of stops) dot(canvas, stop, pixels(3.5), ROUTE, HALO, pixels(1));
  drawHeadings(canvas, prop);
}

/** While a path is being clicked, the stretch that the next click would add. */
function drawNextStretch(canvas: Canvas): void {
  const [prop, [ghost]] = [selectedProp(), useFeedback.getState().ghosts];
  if (useEditor.getState().tool === 'path' && prop && isProp(ghost))
    drawRouteLine(canvas, [stopsOf(prop).at(-1)!, ghost.position], FAINT);
}

const travellersAmong = memoLast((selected: SceneObject[]) => {
  const travellers = selected.filter(isProp).filter(hasPath);
  return travellers.length > MOST_WITH_HANDLES ? [] : travellers;
});

/** In EDIT, each selected prop's path with its direction and a ghost at each stop, and every prop's spin. */
export function paintPaths(canvas: Canvas, level: Level): void {
  if (isRunning()) return;
  for (const prop of travellersAmong(selectedWithMembers())) drawPath(canvas, level, asShown(prop));
  if (!useMotionPreview.getState().playing)
    for (const prop of spinnersIn(level.scene.objects)) drawSpin(canvas, level, asShown(prop));
  drawNextStretch(canvas);
}
