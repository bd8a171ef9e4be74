import { ropePoints } from '../../src-shared/math/rope.ts';
import { copyData } from '../../src-shared/model/json.ts';
import type { Run } from '../../src-shared/sim/run.ts';
import type { Joint, Zone } from './contract.ts';

export function jointsOf(run: Run): Joint[] {
  return run.joints().flatMap(({ spec, from, to, load, broken }): Joint[] => {
    if (broken) return [];
    const { id, kind, a, b, length, breaksAt, cuttable } = spec;
    const line = kind === 'rope' ? ropePoints(from, to, length, run.blueprint.gravity) : [from, to];
    return [
      {
        id,
        kind,
        a,
        b,
        line: copyData(line),
        cuttable,
        breaksAt,
        load: breaksAt === null ? null : (load ?? 0),
      },
    ];
  });
}

export function zonesOf(run: Run): Zone[] {
  return run.zones().map(({ spec: { id, bounds, force, water }, on, sign }) => ({
    id,
    min: [...bounds.min],
    max: [...bounds.max],
    on,
    // Adding zero turns a reversed 0 from -0 back into 0.
    force: [force[0] * sign + 0, force[1] * sign + 0],
    water: water && { ...water },
  }));
}
