import { compareText } from '../math/scalar.ts';
import { unknownNames } from '../model/cast-uses.ts';
import { isOutsideWorld } from '../model/geometry.ts';
import { goalFaultsInLevel } from '../model/goal-faults.ts';
import { goalLabel, plannedGoals } from '../model/goals.ts';
import { hierarchyOf } from '../model/groups.ts';
import { namesIn } from '../model/missing-names.ts';
import { objectLabel, titleOf } from '../model/naming.ts';
import { nounsOf } from '../model/nouns.ts';
import type { Reference } from '../model/objects/definition.ts';
import { definitionOf } from '../model/objects/index.ts';
import { allowsOrders } from '../model/orders.ts';
import { referenceFaults } from '../model/reference-faults.ts';
import { ruleFaults } from '../model/rule-faults.ts';
import { hasWinRule, ruleLabel } from '../model/rules.ts';
import { findAsset, objectsOfType, slingshotOf, type Level } from '../model/scene.ts';
import { assetIdOf } from '../model/used-assets.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import { overlapsAmong } from './overlaps.ts';

export interface Diagnosis {
  kind:
    | 'missing_asset'
    | 'unknown_type'
    | 'unknown_name'
    | 'overlap'
    | 'sinking'
    | 'outside'
    | 'game'
    | 'rule'
    | 'goal'
    | 'action'
    | 'response'
    | 'reference'
    | 'contraption'
    | 'overloaded'
    | 'self_harm'
    | 'idle'
    | 'figures';
  severity: 'error' | 'warning';
  message: string;
  /** The objects to look at. */
  ids: string[];
}

/** Overlap to ignore, in units. Bodies in a settled stack sink into each other by less than this. */
const OVERLAP_TOLERANCE = 2;

/** A cap, because the overlaps in a heap grow with the square of its size. */
const MAX_OVERLAPS = 100;

/** Merges diagnoses that have the same message into one, with a count. */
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

function missingAssets({ scene, assets, tuning }: Level): Diagnosis[] {
  return scene.objects.flatMap((object): Diagnosis | [] => {
    const id = assetIdOf(object, tuning);
    if (id === undefined || findAsset(assets, id)) return [];
    const message = `${id} is missing or cannot be read.`;
    return { kind: 'missing_asset', severity: 'error', message, ids: [object.stage_object_id] };
  });
}

function unknownCast(level: Level): Diagnosis[] {
  return unknownNames(level).map(({ at: [list, index], message }) => ({
    kind: 'unknown_name',
    severity: 'error',
    message,
    ids: list === 'objects' ? [level.scene.objects[Number(index)]!.stage_object_id] : [],
  }));
}

function nothingToWin(level: Level): string {
  const { target, launcher } = nounsOf(level);
  return objectsOfType(level.scene, 'pig').length > 0
    ? `Every ${target.one} is protected, so the level cannot be won. Add another goal.`
    : `There are no ${target.other}, so the level cannot be won. For a scene to watch, delete the ${launcher.one}.`;
}

function gameProblems(level: Level): Diagnosis[] {
  const { scene } = level;
  const sling = slingshotOf(scene);
  if (!sling) return [];
  const idle = objectsOfType(scene, 'slingshot').filter((other) => other !== sling);
  const warning = (message: string, ids: string[]): Diagnosis => ({
    kind: 'game',
    severity: 'warning',
    message,
    ids,
  });
  const { launcher, projectile } = nounsOf(level);
  return [
    ...(plannedGoals(scene).every(({ goal }) => goal.goal === 'protect') && !hasWinRule(scene)
      ? [warning(nothingToWin(level), [])]
      : []),
    ...(sling.birds.length === 0 && !allowsOrders(scene)
      ? [warning(`The ${launcher.one} has no ${projectile.other}.`, [sling.stage_object_id])]
      : []),
    ...idle.map((other) =>
      warning(`Only one ${launcher.one} fires, and it is not this one.`, [other.stage_object_id]),
    ),
  ];
}

function ruleProblems({ scene, ...catalogue }: Level): Diagnosis[] {
  return scene.rules.flatMap((rule, index) =>
    ruleFaults(rule, scene, namesIn({ scene, ...catalogue })).map(({ message }): Diagnosis => ({
      kind: 'rule',
      severity: 'warning',
      message: `${ruleLabel(rule, index)} ${message}.`,
      ids: [],
    })),
  );
}

function goalProblems(level: Level): Diagnosis[] {
  const { byId } = hierarchyOf(level.scene.objects);
  return (level.scene.goals ?? []).flatMap((goal, index) =>
    [...new Set(goalFaultsInLevel(goal, level).map(({ message }) => message))].map((message): Diagnosis => ({
      kind: 'goal',
      severity: 'warning',
      message: `${goalLabel(index)} ${message}.`,
      ids: goal.objects.filter((id) => byId.has(id)),
    })),
  );
}

/** "Action 2" for an item of a list, and otherwise a label such as "The response". */
function referenceLabel({ noun, path }: Reference): string {
  const index = path.find((step) => typeof step === 'number');
  return index === undefined ? `The ${noun}` : `${titleOf(noun)} ${index + 1}`;
}

function referenceProblems({ scene, ...catalogue }: Level): Diagnosis[] {
  const problems = scene.objects.flatMap((object) =>
    (definitionOf(object).references?.(object) ?? []).flatMap((reference) =>
      referenceFaults(reference, hierarchyOf(scene.objects), namesIn({ scene, ...catalogue })).map(
        ({ message }): Diagnosis => ({
          kind: reference.noun === 'action' || reference.noun === 'response' ? reference.noun : 'reference',
          severity: 'warning',
          message: `${referenceLabel(reference)} of ${objectLabel(object, catalogue)} ${message}.`,
          ids: [object.stage_object_id],
        }),
      ),
    ),
  );
  return problems.sort((a, b) => compareText(a.kind, b.kind));
}

function objectProblems({ scene: { objects }, ...catalogue }: Level): Diagnosis[] {
  return objects.flatMap((object) =>
    (definitionOf(object).warnings?.(object, objects) ?? []).map(({ message }): Diagnosis => ({
      kind: 'contraption',
      severity: 'warning',
      message: `${objectLabel(object, catalogue)}: ${message}`,
      ids: [object.stage_object_id],
    })),
  );
}

/** What is wrong with a level that can be seen without running it. Errors come first. */
export function diagnose(level: Level): Diagnosis[] {
  const { scene, ...catalogue } = level;
  const { bodies, joints, sling, stickmen } = blueprintOf(level);
  const objects = new Map(scene.objects.map((object) => [object.stage_object_id, object]));
  const label = (id: string): string => objectLabel(objects.get(id)!, catalogue);
  const warning = (kind: Diagnosis['kind'], message: string, ...ids: string[]): Diagnosis => ({
    kind,
    severity: 'warning',
    message,
    ids,
  });
  const placed = [...bodies.filter(({ kind }) => kind !== 'terrain'), ...stickmen, ...(sling ? [sling] : [])];
  const singles = gathered([
    ...missingAssets(level),
    ...unknownCast(level),
    ...gameProblems(level),
    ...ruleProblems(level),
    ...referenceProblems(level),
    ...objectProblems(level),
    ...objectsOfType(scene, 'placeholder').map(({ stage_object_id: id }) =>
      warning('unknown_type', `${label(id)} is kept, but takes no part in a run.`, id),
    ),
    ...placed
      .filter(({ position }) => isOutsideWorld(position, scene.size, 0))
      .map(({ id }) => warning('outside', `${label(id)} is outside the world.`, id)),
  ]);
  return [
    ...singles,
    ...goalProblems(level),
    ...overlapsAmong({ bodies, joints }, OVERLAP_TOLERANCE, MAX_OVERLAPS).map(({ a, b }) =>
      warning('overlap', `${label(a.id)} and ${label(b.id)} overlap.`, a.id, b.id),
    ),
  ];
}
