import { flightAtStart, flightPath, type FlightStep } from '../../../src-shared/analysis/flight.ts';
import { isInRange, reachEdge } from '../../../src-shared/analysis/reach.ts';
import { cornersOf } from '../../../src-shared/math/bounds.ts';
import { add, distance, length, type Vec } from '../../../src-shared/math/vec.ts';
import { isOutsideWorld } from '../../../src-shared/model/geometry.ts';
import { hasUsualGoal, plannedGoals } from '../../../src-shared/model/goals.ts';
import { isArea } from '../../../src-shared/model/objects/area.ts';
import { isPig } from '../../../src-shared/model/objects/pig.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import { isSlingshot } from '../../../src-shared/model/objects/slingshot.ts';
import { isStickman } from '../../../src-shared/model/objects/stickman.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { DEFAULT_TUNING } from '../../../src-shared/model/tuning.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import type { SlingSpec } from '../../../src-shared/sim/body-spec.ts';
import { toTicks } from '../../../src-shared/sim/constants.ts';
import { isolated, line, tracePolygon, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { memoLast } from '../../editor/memo.ts';
import { usePlay } from '../../editor/play-state.ts';
import { pixels, visibleBounds } from '../../editor/stage/camera.ts';
import { drawTag } from '../../editor/stage/marks.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';

/** Degrees, measured toward the middle of the level. */
const ANGLES = [15, 30, 45, 60, 75];

const FLIGHT_TICKS = toTicks(12);

function fullDrawArc(sling: SlingSpec, step: FlightStep, size: Vec, angle: number): Vec[] {
  const aim = { angle: sling.position[0] <= size[0] / 2 ? angle : 180 - angle, power: 1 };
  const arc = [sling.position];
  for (const point of flightPath(sling, step, aim, FLIGHT_TICKS)) {
    arc.push(point);
    if (isOutsideWorld(point, size, 0)) break;
  }
  return arc;
}

function drawEdge(canvas: Canvas, sling: SlingSpec, gravity: Vec): void {
  const view = cornersOf(visibleBounds());
  const farthest = Math.max(...view.map((corner) => distance(corner, sling.position)));
  const range = (sling.speed * sling.speed) / length(gravity);
  // Wide enough for both ends to have dropped out of view.
  const edge = reachEdge(sling, gravity, Math.sqrt(range * (range + 2 * farthest)));
  if (!edge) return;
  tracePolygon(canvas, edge);
  for (const [index, corner] of view.entries()) canvas[index === 0 ? 'moveTo' : 'lineTo'](...corner);
  canvas.fillStyle = `${THEME.stage.ink}38`;
  canvas.fill('evenodd');
  line(canvas, edge, THEME.physics.reach, pixels(2));
}

type Preview = ReturnType<typeof useFeedback.getState>['preview'];

/** The slingshots, areas and `wanted` objects at their displayed positions, which during a drag are those of the preview. */
function playersIn({ scene }: Level, wanted: Set<string>, preview: Preview): Level['scene'] {
  const shifted = (objects: SceneObject[], shift: Vec): SceneObject[] =>
    objects.flatMap((object) => {
      const isWanted = wanted.has(object.stage_object_id) && (isProp(object) || isStickman(object));
      return isWanted || isSlingshot(object) || isPig(object) || isArea(object)
        ? { ...object, position: add(object.position, shift) }
        : [];
    });
  const unmoved = shifted(scene.objects, [0, 0]).filter(
    (object) => !preview?.lifted.has(object.stage_object_id),
  );
  return {
    ...scene,
    objects: preview ? [...unmoved, ...shifted(preview.objects, preview.shift)] : unmoved,
  };
}

/** Kept between frames, since finding the range through wind takes many flights. */
const reachOf = memoLast((level: Level, preview: Preview) => {
  const goals = plannedGoals(level.scene);
  const named = new Set(goals.flatMap(({ members }) => members));
  const wanted = new Set(goals.flatMap(({ goal, members }) => (goal.goal === 'protect' ? [] : members)));
  const blueprint = blueprintOf({ ...level, scene: playersIn(level, wanted, preview) });
  const { sling, bodies, stickmen } = blueprint;
  // A pig that is being dragged from the library is in no goal yet.
  const newPigs = hasUsualGoal(level.scene) ? bodies.filter(({ id }) => !named.has(id)) : [];
  const places = [...[...bodies, ...stickmen].filter(({ id }) => wanted.has(id)), ...newPigs].map(
    ({ position }) => position,
  );
  return { blueprint, tooFar: places.filter((position) => sling && !isInRange(sling, blueprint, position)) };
});

/** Shades what no shot can reach, draws a fan of full-draw shots, and tags what the goals ask for that is too far. */
export function drawReach(canvas: Canvas, level: Level): void {
  const { scene } = level;
  const { blueprint, tooFar } = reachOf(level, useFeedback.getState().preview);
  const { sling } = blueprint;
  if (!sling) return;
  // Through wind or water, the edge of what can be reached is no parabola.
  if (blueprint.zones.length === 0) drawEdge(canvas, sling, scene.gravity);
  const step = flightAtStart(blueprint, sling.birds[0] ?? DEFAULT_TUNING.birds.red);
  isolated(canvas, () => {
    canvas.setLineDash([pixels(6), pixels(6)]);
    for (const angle of ANGLES)
      line(canvas, fullDrawArc(sling, step, scene.size, angle), `${THEME.physics.reach}8c`, pixels(1.25));
  });
  if (usePlay.getState().session) return;
  for (const position of tooFar) drawTag(canvas, 'Out of reach', position, [-44, -44]);
}
