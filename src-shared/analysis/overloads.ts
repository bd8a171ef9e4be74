import { hierarchyOf } from '../model/groups.ts';
import { objectLabel } from '../model/naming.ts';
import type { Level } from '../model/scene.ts';
import type { Diagnosis } from './diagnose.ts';

/** A joint that breaks with no shot fired. */
export interface Overload {
  id: string;
  /** In newtons: the most that it bore, and its breaking load. */
  load: number;
  limit: number;
}

export function describeOverloads(overloads: Overload[], { scene, ...catalogue }: Level): Diagnosis[] {
  const { byId } = hierarchyOf(scene.objects);
  return overloads.map(({ id, load, limit }) => {
    // Rounded up, so that the figure is a breaking load that would hold.
    const borne = load < 10 ? Math.ceil(load * 10) / 10 : Math.ceil(load);
    const message =
      `${objectLabel(byId.get(id)!, catalogue)} starts overloaded: it bears up to ${borne} N and breaks at ${limit} N. ` +
      'Raise its breaking load, or lighten what it holds.';
    return { kind: 'overloaded', severity: 'warning', message, ids: [id] };
  });
}
