import { targetFault } from '../model/forces.ts';
import { isOutsideWorld } from '../model/geometry.ts';
import { familyOf } from '../model/groups.ts';
import { objectLabel } from '../model/naming.ts';
import { actionFaults, ruleFaults } from '../model/rule-faults.ts';
import { hasWinRule, ruleLabel } from '../model/rules.ts';
import { findAsset, objectsOfType, slingshotOf, type Level } from '../model/scene.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import { overlapsAmong } from './overlaps.ts';

export interface Diagnosis {
  kind:
    | 'missing_asset'
    | 'unknown_type'
    | 'overlap'
    | 'sinking'
    | 'outside'
    | 'game'
    | 'rule'
    | 'action'
    | 'response'
    | 'idle'
    | 'figures';
  severity: 'error' | 'warning';
  message: string;
  /** The objects to look at. */
  ids: string[];
}

/** Units. A settled stack gives by less than this. */
const OVERLAP_TOLERANCE = 2;

/** A heap has a number of overlaps that grows with its square, and this many say enough. */
const MAX_OVERLAPS = 100;

/** Those that say the same become one, with a count. */
function gathered(diagnoses: Diagnosis[]): Diagnosis[] {
  const byMessage = new Map<string, Diagnosis>();
  for (const diagnosis of diagnoses) {
    const same = byMessage.get(diagnosis.message);
    if (same) same.ids.push(...diagnosis.ids);
    else byMessage.set(diagnosis.message, diagnosis);
  }
  return [...byMessage.values()].map((all) =>
    all.ids.length > 1 ? { ...all, message: `${all.message} (${all.ids.length} objects)` } : all,
  );
}

function missingAssets({ scene, assets }: Level): Diagnosis[] {
  return objectsOfType(scene, 'prop')
    .filter((prop) => !findAsset(assets, prop.asset_id))
    .map((prop) => ({
      kind: 'missing_asset',
      severity: 'error',
      message: `${prop.asset_id} is missing or cannot be read.`,
      ids: [prop.stage_object_id],
    }));
}

function gameProblems({ scene }: Level): Diagnosis[] {
  const sling = slingshotOf(scene);
  if (!sling) return [];
  const idle = objectsOfType(scene, 'slingshot').filter((other) => other !== sling);
  const warning = (message: string, ids: string[]): Diagnosis => ({
    kind: 'game',
    severity: 'warning',
    message,
    ids,
  });
  return [
    ...(objectsOfType(scene, 'pig').length === 0 && !hasWinRule(scene)
      ? [
          warning(
            'There are no pigs, so the level cannot be won. For a scene to watch, delete the slingshot.',
            [],
          ),
        ]
      : []),
    ...(sling.birds.length === 0 ? [warning('The slingshot has no birds.', [sling.stage_object_id])] : []),
    ...idle.map((other) =>
      warning('Only one slingshot fires, and it is not this one.', [other.stage_object_id]),
    ),
  ];
}

function storyProblems({ scene, assets }: Level): Diagnosis[] {
  const stickmen = objectsOfType(scene, 'stickman');
  if (scene.rules.length + stickmen.length === 0) return [];
  const family = familyOf(scene.objects);
  return [
    ...scene.rules.flatMap((rule, index) =>
      ruleFaults(rule, scene).map(({ message }): Diagnosis => ({
        kind: 'rule',
        severity: 'warning',
        message: `${ruleLabel(rule, index)} ${message}.`,
        ids: [],
      })),
    ),
    ...stickmen.flatMap((stickman) =>
      stickman.actions.flatMap((action, index) =>
        actionFaults(action, family).map(({ message }): Diagnosis => ({
          kind: 'action',
          severity: 'warning',
          message: `Action ${index + 1} of ${objectLabel(stickman, assets)} ${message}.`,
          ids: [stickman.stage_object_id],
        })),
      ),
    ),
  ];
}

function responseProblems({ scene, assets }: Level): Diagnosis[] {
  return objectsOfType(scene, 'prop').flatMap((prop) => {
    const fault = prop.response && targetFault(prop, familyOf(scene.objects));
    if (!fault) return [];
    const message = `The response of ${objectLabel(prop, assets)} ${fault}.`;
    return { kind: 'response', severity: 'warning', message, ids: [prop.stage_object_id] };
  });
}

/** What is wrong with a level that can be seen without running it. Errors come first. */
export function diagnose(level: Level): Diagnosis[] {
  const { scene, assets } = level;
  const { bodies, sling, stickmen } = blueprintOf(level);
  const objects = new Map(scene.objects.map((object) => [object.stage_object_id, object]));
  const label = (id: string): string => objectLabel(objects.get(id)!, assets);
  const warning = (kind: Diagnosis['kind'], message: string, ...ids: string[]): Diagnosis => ({
    kind,
    severity: 'warning',
    message,
    ids,
  });
  const placed = [...bodies.filter(({ kind }) => kind !== 'terrain'), ...stickmen, ...(sling ? [sling] : [])];
  const singles = gathered([
    ...missingAssets(level),
    ...gameProblems(level),
    ...storyProblems(level),
    ...responseProblems(level),
    ...objectsOfType(scene, 'placeholder').map(({ stage_object_id: id }) =>
      warning('unknown_type', `${label(id)} is kept, but takes no part in a run.`, id),
    ),
    ...placed
      .filter(({ position }) => isOutsideWorld(position, scene.size, 0))
      .map(({ id }) => warning('outside', `${label(id)} is outside the world.`, id)),
  ]);
  return [
    ...singles,
    ...overlapsAmong(bodies, OVERLAP_TOLERANCE, MAX_OVERLAPS).map(({ a, b }) =>
      warning('overlap', `${label(a.id)} and ${label(b.id)} overlap.`, a.id, b.id),
    ),
  ];
}
