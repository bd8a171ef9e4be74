import { nearestOnOutline } from '../../../src-shared/math/outline.ts';
import { nearestOnSegment } from '../../../src-shared/math/polygon.ts';
import { toLocal } from '../../../src-shared/math/pose.ts';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import { hierarchyOf } from '../../../src-shared/model/groups.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import { ORDER_KINDS } from '../../../src-shared/model/orders.ts';
import { spotsOf } from '../../../src-shared/model/use-spots.ts';
import type { BodyView } from '../../../src-shared/sim/run.ts';
import { JOINT_NAMES } from '../../../src-shared/sim/stickman/rig.ts';
import { actionSpecOf } from '../../../src-shared/sim/stickman/spec.ts';
import { lineOfJoint } from '../../drawing/contraptions/joint-look.ts';
import { liveJoints, type LiveJoint } from '../../drawing/runs/live-contraptions.ts';
import type { PlaySession } from '../../drawing/runs/session.ts';
import { select } from '../../editor/documents/edits.ts';
import { pixels } from '../../editor/stage/camera.ts';
import type { Pointer } from '../../editor/tools/tool.ts';
import { actionFor, selectedStickman } from '../../objects/stickman/index.ts';
import { withSession } from './play.ts';

/** Click tolerances: units from a stickman's joint, and pixels from a body. */
const STICKMAN_REACH = 24;
const SLACK = 4;

function stickmanAt(session: PlaySession, point: Vec): string | undefined {
  const reach = Math.max(STICKMAN_REACH, pixels(10));
  return session
    .stickmen()
    .findLast(
      ({ mode, joints }) =>
        mode !== 'gone' && JOINT_NAMES.some((name) => distance(joints[name], point) <= reach),
    )?.id;
}

function bodyAt(session: PlaySession, point: Vec): BodyView | undefined {
  return session.bodies().findLast((body) => {
    if (body.gone || body.spec.layer !== 'props') return false;
    const local = toLocal(body, point);
    return distance(nearestOnOutline(body.spec.outline, local), local) <= pixels(SLACK);
  });
}

/** The id of the nearest unbroken joint within reach of the point. */
export function jointAt(joints: LiveJoint[], point: Vec): string | undefined {
  let [nearest, least]: [string | undefined, number] = [undefined, Infinity];
  for (const { view, look } of joints) {
    if (view.broken) continue;
    const points = lineOfJoint(look);
    const gap = Math.min(
      distance(point, look.from),
      ...points.slice(1).map((end, index) => distance(point, nearestOnSegment([points[index]!, end], point))),
    );
    if (gap < least && gap <= look.boltRadius + pixels(SLACK)) [nearest, least] = [view.spec.id, gap];
  }
  return nearest;
}

/** A click in a run selects what it is on, unless a stickman is selected: then it tells him where to go. */
export function clickInRun(pointer: Pointer): void {
  withSession((session) => {
    const selected = selectedStickman()?.stage_object_id;
    const stickman = stickmanAt(session, pointer.world);
    const body = bodyAt(session, pointer.world);
    if (stickman !== undefined) return select(stickman === selected ? [] : [stickman]);
    if (selected === undefined) {
      const id = jointAt(liveJoints(session), pointer.world) ?? body?.spec.id;
      return select(id === undefined ? [] : [id]);
    }

    const hierarchy = hierarchyOf(session.level.scene.objects);
    const prop = hierarchy.byId.get(body?.spec.id ?? '');
    const action = actionFor(
      pointer,
      body && isProp(prop) ? { ...prop, position: body.position, rotation: body.rotation } : undefined,
    );
    const kind = ORDER_KINDS.find((candidate) => candidate === action.do);
    if (!kind || !selectedStickman()?.takes_orders)
      return session.order(selected, actionSpecOf(action, hierarchy));
    const spot = isProp(prop) ? spotsOf(prop).findIndex(({ name }) => name === action.spot) : 0;
    session.giveOrder({ stickman: selected, do: kind, x: action.x, object: action.object, spot_index: spot });
  });
}
