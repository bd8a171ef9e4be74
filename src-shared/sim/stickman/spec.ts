import { timesEach, type Vec } from '../../math/vec.ts';
import type { GroupHierarchy } from '../../model/groups.ts';
import { isProp } from '../../model/objects/prop.ts';
import { TRAVELLING_ACTIONS } from '../../model/rules.ts';
import type { Action, ActionKind, Prop } from '../../model/scene.ts';
import { findSpot, type Spot, type SpotPose } from '../../model/use-spots.ts';
import { toTicks } from '../constants.ts';
import type { Side } from './rig.ts';

export interface SpotSpec {
  prop: string;
  /** In the prop's frame, scaled. */
  position: Vec;
  pose: SpotPose;
  facing: Side;
}

export interface ActionSpec {
  do: ActionKind;
  x: number | null;
  ticks: number;
  /** Null for a `use` whose prop or spot is not there. */
  spot: SpotSpec | null;
  /** Only shown: nothing in a run depends on it. */
  text: string;
}

export interface StickmanSpec {
  id: string;
  position: Vec;
  facing: Side;
  actions: ActionSpec[];
  /** Only if the player may give him orders. `spots` are all those of the level, by prop id and then in their own order. */
  orders?: { spots: SpotSpec[] };
}

export const DEFAULT_SECONDS: Partial<Record<ActionKind, number>> = { wait: 1, say: 2, use: 0 };

/** He leans with his back to the prop, and sits the way that the prop faces. */
export function facingAt({ scale }: Prop, { pose, position }: Spot): Side {
  return (pose === 'lean' ? position[0] || -1 : 1) * scale[0] < 0 ? -1 : 1;
}

function spotSpecOf({ object, spot: name }: Action, { byId }: GroupHierarchy): SpotSpec | null {
  const prop = byId.get(object ?? '');
  const spot = isProp(prop) && findSpot(prop, name);
  return spot ? specOfSpot(prop, spot) : null;
}

export function specOfSpot(prop: Prop, spot: Spot): SpotSpec {
  return {
    prop: prop.stage_object_id,
    position: timesEach(spot.position, prop.scale),
    pose: spot.pose,
    facing: facingAt(prop, spot),
  };
}

/** Keys that the action does not read are left out, so that changing them cannot make a proof stale. */
export function actionSpecOf(action: Action, hierarchy: GroupHierarchy): ActionSpec {
  const seconds = DEFAULT_SECONDS[action.do];
  return {
    do: action.do,
    x: TRAVELLING_ACTIONS.includes(action.do) ? (action.x ?? null) : null,
    ticks: seconds === undefined ? 0 : toTicks(action.seconds ?? seconds),
    spot: action.do === 'use' ? spotSpecOf(action, hierarchy) : null,
    text: action.text ?? '',
  };
}
