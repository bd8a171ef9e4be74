import type { Vec } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import type { BrokenBy } from '../events.ts';
import { endsNow } from './intact.ts';
import { layoutOf } from './layout.ts';
import { isMeasured } from './loads.ts';
import { motorSpeed } from './motors.ts';
import type { JointSpec } from './spec.ts';

export interface JointView {
  spec: JointSpec;
  /** Where it is fixed to `a` and to `b`, in the world. */
  from: Vec;
  to: Vec;
  /** Newtons. Null unless the joint can break, or the run was started with `loads`. */
  load: number | null;
  /** The highest load so far. A `breaks_at` above it would have held. */
  peakLoad: number | null;
  /** Its motor's direction, or 0 if it has none or it is stopped. */
  driving: 1 | 0 | -1;
  broken: BrokenBy | null;
}

export function jointView(sim: SimContext, joint: number): JointView {
  const { broken, load, peakLoad } = sim.state.joints[joint]!;
  const { machines, machineOfJoint } = layoutOf(sim.blueprint);
  const measured = isMeasured(sim, machines[machineOfJoint.get(joint) ?? -1]);
  const speed = motorSpeed(sim, joint);
  return {
    spec: sim.blueprint.joints[joint]!,
    ...endsNow(sim, joint),
    load: measured ? (broken ? 0 : load) : null,
    peakLoad: measured ? peakLoad : null,
    driving: speed === 0 ? 0 : speed > 0 ? 1 : -1,
    broken,
  };
}
