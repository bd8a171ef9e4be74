import { BUILT_IN_CAST, isBuiltIn, type CastGroup } from '../model/built-in-cast.ts';
import { ownValue } from '../model/json.ts';
import type { TuningOverrides } from '../model/scene.ts';
import { entryOf, LAUNCH_SPEED, resolveTuning, USUAL_ENTRIES } from '../model/tuning.ts';
import type { Blueprint } from '../sim/blueprint.ts';

/** These decide a body's outline or whether it breaks, which the fingerprint has for each body. */
const PER_BODY = ['width', 'prop', 'breaks'];

function physicalValues(
  tuning: TuningOverrides,
  group: CastGroup,
  id: string,
): [key: string, value: unknown][] {
  const entry = new Map<string, unknown>(Object.entries(entryOf(tuning, group, id)));
  const keys = Object.keys(ownValue<object>(BUILT_IN_CAST[group], USUAL_ENTRIES[group])!);
  return keys
    .filter((key) => !PER_BODY.includes(key))
    .sort()
    .map((key) => [key, entry.get(key)]);
}

/** A built-in entry's id. For one of the project's own it is its values, so that a rename leaves proofs current. */
export function entryContent(tuning: TuningOverrides, group: CastGroup, id: string): unknown {
  return isBuiltIn(group, id) ? id : physicalValues(tuning, group, id);
}

/** Each value of a built-in entry that the project changes, as `materials.wood.mass=4`. */
function changesTo(tuning: TuningOverrides, group: CastGroup, id: string): string[] {
  if (!ownValue<object>(tuning[group] ?? {}, id)) return [];
  const builtIn = new Map(Object.entries(ownValue<object>(BUILT_IN_CAST[group], id)!));
  return physicalValues(tuning, group, id)
    .filter(([key, value]) => value !== builtIn.get(key))
    .map(([key, value]) => `${group}.${id}.${key}=${String(value)}`);
}

/** The changes to the built-in values: those that the level uses, and by entry those of other materials and pigs. */
export function tuningChangesOf(
  { bodies, sling }: Blueprint,
  tuning: TuningOverrides,
): { used: string[]; unused: string[][] } {
  const inLevel: Record<CastGroup, Set<string | undefined>> = {
    materials: new Set(bodies.map(({ material }) => material)),
    pigs: new Set(bodies.map(({ pigKind }) => pigKind)),
    birds: new Set(sling?.birds.map(({ id }) => id)),
  };
  const changes = (group: CastGroup, isUsed: boolean): string[][] =>
    Object.keys(BUILT_IN_CAST[group])
      .filter((id) => inLevel[group].has(id) === isUsed)
      .map((id) => changesTo(tuning, group, id))
      .filter((list) => list.length > 0);
  const { speed } = resolveTuning(tuning).launch;
  const ofLaunch = speed === LAUNCH_SPEED ? [] : [`launch.speed=${speed}`];
  return {
    used: [changes('materials', true), changes('pigs', true), changes('birds', true), ofLaunch].flat(2),
    unused: [...changes('materials', false), ...changes('pigs', false)],
  };
}
