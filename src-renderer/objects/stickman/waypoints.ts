import { round3 } from '../../../src-shared/math/scalar.ts';
import { nearestTop } from '../../../src-shared/math/surface.ts';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import { worldPoints } from '../../../src-shared/model/geometry.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import { isTerrain } from '../../../src-shared/model/objects/terrain.ts';
import { TRAVELLING_ACTIONS } from '../../../src-shared/model/rules.ts';
import type { Action, Level, Prop, Stickman } from '../../../src-shared/model/scene.ts';
import { findSpot, spotsOf } from '../../../src-shared/model/use-spots.ts';
import { entriesIn } from '../../editor/documents/scene-index.ts';
import type { Pointer } from '../../editor/tools/tool.ts';
import { spotPoint } from '../prop/index.ts';
import { routeOf } from './routes.ts';

/** Where an action of a route takes a stickman. */
export interface Waypoint {
  /** The action's index in his queue. */
  index: number;
  action: Action;
  point: Vec;
}

/** The top of the terrain at `x` that is nearest in height to `y`, or `y` where there is none. */
export function surfaceNear(level: Level, [x, y]: Vec): Vec {
  const column = { min: [x, -Infinity] as Vec, max: [x, Infinity] as Vec };
  const terrain = entriesIn(level, column, ({ object }) => isTerrain(object));
  return nearestTop(
    terrain.map(({ shape }) => worldPoints(shape)),
    [x, y],
  );
}

/** Each waypoint is at the height where the trial run reached it, or else on the terrain. */
export function waypointsOf(level: Level, stickman: Stickman): Waypoint[] {
  const endings = routeOf(level, stickman)?.endings ?? [];
  let last = stickman.position;
  return stickman.actions.flatMap((action, index) => {
    const prop =
      action.do === 'use' ? hierarchyOf(level.scene.objects).byId.get(action.object ?? '') : undefined;
    const spot = isProp(prop) && findSpot(prop, action.spot);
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
