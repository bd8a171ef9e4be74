import { cornersOf } from '../../src-shared/math/bounds.ts';
import { polygonFault } from '../../src-shared/math/polygon.ts';
import type { Obstacle, Survivor } from '../../src-shared/analysis/jobs/aftermath.ts';
import { REST } from '../../src-shared/analysis/rest.ts';
import { troubledBy, type Move, type Settlement } from '../../src-shared/analysis/settle.ts';
import { familyOf } from '../../src-shared/model/groups.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { dot, line, paint, tracePolygon, type Canvas } from '../art/pen.ts';
import { THEME } from '../art/theme.ts';
import { MIN_POWER } from '../play/aiming.ts';
import { drawArc } from '../play/draw-paths.ts';
import type { PlaySession } from '../play/session.ts';
import { findingOn } from '../analysis/task.ts';
import { pixels } from '../state/camera.ts';
import { useFeedback } from '../state/editor.ts';
import { placedFigure } from '../art/figures.ts';
import { usePlay } from '../state/play.ts';
import { currentLevel } from '../state/workspace.ts';
import { drawOutline, drawTag } from './marks.ts';
import { paintForces } from './paint-forces.ts';
import { paintPhysics } from './paint-physics.ts';
import { paintGhosts, paintPreview } from './paint-preview.ts';
import { paintSelection } from './paint-selection.ts';
import { paintStory } from './paint-story.ts';

const { selection: BLUE, guide: GUIDE, moved: MOVED, trouble: TROUBLE } = THEME.stage;

const ARC = { dots: 44, secondsApart: 0.04 };

function drawAim(canvas: Canvas, session: PlaySession): void {
  const { aim } = usePlay.getState();
  const { sling } = session.run.blueprint;
  if (!aim || !sling || aim.power < MIN_POWER) return;
  drawArc(canvas, session.run.blueprint, aim, ARC, pixels(1));
  drawTag(canvas, `${aim.angle.toFixed(1)}°  ·  ${Math.round(aim.power * 100)}%`, sling.position, [-48, -72]);
}

function isNoticeable({ distance, from, to }: Move): boolean {
  return distance > REST.units || Math.abs(to.rotation - from.rotation) > REST.degrees;
}

/** Where each object was, a line to where it is, and a red outline on those that would not rest, or sink. */
function drawSettlement(canvas: Canvas, { scene, assets }: Level, settlement: Settlement): void {
  const moves = new Map(settlement.moved.filter(isNoticeable).map((move) => [move.id, move]));
  const troubled = new Set(troubledBy(settlement));
  for (const object of scene.objects) {
    const figure = placedFigure(object, assets);
    const move = moves.get(object.stage_object_id);
    if (move) {
      drawOutline(canvas, { ...figure, ...move.from }, MOVED, 1.5, true);
      drawOutline(canvas, figure, MOVED, 2);
      line(canvas, [move.from.position, move.to.position], MOVED, pixels(1.5));
      dot(canvas, move.to.position, pixels(2.5), MOVED);
    }
    if (troubled.has(object.stage_object_id)) drawOutline(canvas, figure, TROUBLE, 3);
  }
}

const OBSTACLE_TAGS: Record<Obstacle, string> = {
  sealed: 'Sealed in',
  encased: 'Shut in',
  out_of_range: 'Out of reach',
};

/** A red outline on each pig that the best attempt left, with a tag that says if nothing could reach it. */
function drawSurvivors(canvas: Canvas, { scene, assets }: Level, survivors: Survivor[]): void {
  for (const { id, obstacle } of survivors) {
    const figure = placedFigure(familyOf(scene.objects).byId.get(id)!, assets);
    drawOutline(canvas, figure, '#ffffff', 7);
    drawOutline(canvas, figure, TROUBLE, 4);
    const tag = obstacle ? OBSTACLE_TAGS[obstacle] : 'Survived';
    drawTag(canvas, tag, [figure.position[0], figure.bounds.max[1]], [-32, 10]);
  }
}

function drawTerrainDraft(canvas: Canvas): void {
  const { corners, nextCorner } = useFeedback.getState();
  const points = nextCorner ? [...corners, nextCorner] : corners;
  const colour = points.length > 3 && polygonFault(points) ? TROUBLE : BLUE;
  tracePolygon(canvas, points);
  paint(canvas, `${THEME.terrain.soil}88`, colour, pixels(2));
  points.forEach((point, index) =>
    dot(canvas, point, pixels(index === 0 ? 5.5 : 3.5), '#ffffff', colour, pixels(1.5)),
  );
}

function drawToolFeedback(canvas: Canvas, { assets }: Level): void {
  const { ghosts, guides, marquee, readout, pointer } = useFeedback.getState();
  paintGhosts(canvas, ghosts, assets);
  drawTerrainDraft(canvas);
  for (const guide of guides) line(canvas, guide, GUIDE, pixels(1));
  if (marquee) {
    tracePolygon(canvas, cornersOf(marquee.bounds));
    paint(canvas, `${BLUE}1f`, BLUE, pixels(1));
  }
  if (readout && pointer) drawTag(canvas, readout, pointer, [16, 16]);
}

export function paintOverlay(canvas: Canvas): void {
  const { session } = usePlay.getState();
  const level = currentLevel();
  if (session) {
    paintPhysics(canvas);
    paintStory(canvas);
    return drawAim(canvas, session);
  }
  if (!level) return;
  paintPreview(canvas, level);
  paintPhysics(canvas);
  paintForces(canvas, level);
  const finding = findingOn(level);
  if (finding?.kind === 'settled') drawSettlement(canvas, level, finding.settlement);
  if (finding?.kind === 'not_won') drawSurvivors(canvas, level, finding.why.survivors);
  paintSelection(canvas, level);
  paintStory(canvas);
  drawToolFeedback(canvas, level);
}
