import { clockwise, edgesOf } from '../../src-shared/math/polygon.ts';
import { toWorld } from '../../src-shared/math/pose.ts';
import { round3 } from '../../src-shared/math/scalar.ts';
import { distance, timesEach, type Vec } from '../../src-shared/math/vec.ts';
import { worldPoints } from '../../src-shared/model/geometry.ts';
import { familyOf } from '../../src-shared/model/groups.ts';
import { TRAVELLING_ACTIONS } from '../../src-shared/model/rules.ts';
import type { Action, Level, Prop, Stickman } from '../../src-shared/model/scene.ts';
import { findSpot, spotsOf, type Spot } from '../../src-shared/model/use-spots.ts';
import { routeOf } from '../analysis/routes.ts';
import { entriesIn } from '../state/scene-index.ts';
import type { Pointer } from './tool.ts';

/** Where an action of a route takes a stickman. */
export interface Waypoint {
  /** Its place in his queue. */
  index: number;
  action: Action;
  point: Vec;
}

/** Pixels from a waypoint up to the middle of its pin. */
export const PIN_HEIGHT = 26;

export function spotPoint(prop: Prop, { position }: Spot): Vec {
  return toWorld(prop, timesEach(position, prop.scale));
}

/** The top of the terrain at `x` that is nearest in height to `y`, or `y` where there is none. */
export function surfaceNear(level: Level, [x, y]: Vec): Vec {
  const column = { min: [x, -Infinity] as Vec, max: [x, Infinity] as Vec };
  const heights = entriesIn(level, column, ({ object }) => object.type === 'terrain')
    .flatMap(({ figure }) => edgesOf(clockwise(worldPoints(figure))))
    .filter(([from, to]) => from[0] <= x && x <= to[0] && from[0] < to[0])
    .map(([from, to]) => from[1] + ((to[1] - from[1]) * (x - from[0])) / (to[0] - from[0]));
  return [x, heights.sort((a, b) => Math.abs(a - y) - Math.abs(b - y))[0] ?? y];
}

/** At the height at which the rehearsal got there, or else on the terrain. */
export function waypointsOf(level: Level, stickman: Stickman): Waypoint[] {
  const endings = routeOf(level, stickman)?.endings ?? [];
  let last = stickman.position;
  return stickman.actions.flatMap((action, index) => {
    const prop =
      action.do === 'use' ? familyOf(level.scene.objects).byId.get(action.object ?? '') : undefined;
    const spot = prop?.type === 'prop' && findSpot(prop, action.spot);
    const ending = endings[index];
    if (spot) last = spotPoint(prop, spot);
    else if (action.x === undefined || !TRAVELLING_ACTIONS.includes(action.do)) return [];
    else if (ending && !ending.failure && Math.abs(ending.position[0] - action.x) < 24)
      last = [action.x, ending.position[1]];
    else last = surfaceNear(level, [action.x, last[1]]);
    return { index, action, point: last };
  });
}

/** What a click there tells a stickman to do. `prop` is what is under the pointer, where it now is. */
export function actionFor({ world, shift, alt }: Pointer, prop: Prop | undefined): Action {
  const spots = prop && !shift && !alt ? spotsOf(prop) : [];
  const [spot] = spots.sort(
    (a, b) => distance(spotPoint(prop!, a), world) - distance(spotPoint(prop!, b), world),
  );
  if (prop && spot) return { do: 'use', object: prop.stage_object_id, spot: spot.name };
  return { do: alt ? 'jump' : shift ? 'run_to' : 'walk_to', x: round3(Math.round(world[0])) };
}
