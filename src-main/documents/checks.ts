import { goalFaults } from '../../src-shared/model/goal-faults.ts';
import { goalLabel } from '../../src-shared/model/goals.ts';
import { hierarchyOf } from '../../src-shared/model/groups.ts';
import type { JsonPath } from '../../src-shared/model/json.ts';
import type { Fault } from '../../src-shared/model/objects/definition.ts';
import { pathErrors, polygonErrors } from '../../src-shared/model/objects/errors.ts';
import { definitionOf } from '../../src-shared/model/objects/index.ts';
import { isPlaceholder } from '../../src-shared/model/objects/placeholder.ts';
import { isStickman } from '../../src-shared/model/objects/stickman.ts';
import { formatPath, type Finding, type Problem } from '../../src-shared/model/problem.ts';
import { objectWarnings, parentWarnings } from '../../src-shared/model/reference-faults.ts';
import { ruleFaults } from '../../src-shared/model/rule-faults.ts';
import { ruleLabel } from '../../src-shared/model/rules.ts';
import type { Manifest, PropAsset, Scene } from '../../src-shared/model/scene.ts';

/** The results of the checks that a schema cannot express. */
export interface Findings {
  errors: Finding[];
  warnings: Finding[];
}

export function checkProp(asset: PropAsset, { errors }: Findings, at: JsonPath = []): void {
  if (asset.shape.type === 'polygon')
    errors.push(...polygonErrors(asset.shape.points, [...at, 'shape', 'points']));
  if (asset.image && !asset.image.startsWith('data:'))
    errors.push(...pathErrors(asset.image, [...at, 'image']));
}

export function checkScene(scene: Scene, findings: Findings): void {
  const { errors, warnings } = findings;
  const indexById = new Map<string, number>();
  scene.objects.forEach(({ stage_object_id: id }, index) => {
    const first = indexById.get(id);
    if (first === undefined) indexById.set(id, index);
    else {
      const message = `Duplicate id: objects[${first}] is ${JSON.stringify(id)} too. Give each object an id of its own.`;
      errors.push({ at: ['objects', index, 'stage_object_id'], message });
    }
  });

  const hierarchy = hierarchyOf(scene.objects);
  scene.objects.forEach((object, index) => {
    const located = ({ at, message }: Fault): Finding => ({ at: ['objects', index, ...at], message });
    if (isPlaceholder(object)) {
      const message = `This version of Topple does not know the type ${JSON.stringify(object.entry['type'])}. The object is kept as a placeholder.`;
      warnings.push(located({ at: ['type'], message }));
    }
    errors.push(...(definitionOf(object).errors?.(object) ?? []).map(located));
    warnings.push(
      ...[...objectWarnings(object, scene.objects), ...parentWarnings(object, hierarchy)].map(located),
    );
  });

  scene.rules.forEach((rule, index) => {
    for (const { at, message } of ruleFaults(rule, scene))
      warnings.push({ at: ['rules', index, ...at], message: `${ruleLabel(rule, index)} ${message}.` });
  });

  scene.goals?.forEach((goal, index) => {
    for (const { at, message } of goalFaults(goal, scene))
      warnings.push({ at: ['goals', index, ...at], message: `${goalLabel(index)} ${message}.` });
  });

  // Not an error, so that a level still opens after its stickman has stopped taking orders. The replay refuses the order.
  scene.proof?.orders?.forEach(({ stickman: id }, index) => {
    const man = hierarchy.byId.get(id);
    if (!man || (isStickman(man) && man.takes_orders)) return;
    const message = `${JSON.stringify(id)} does not take orders, so this proof cannot be replayed.`;
    warnings.push({ at: ['proof', 'orders', index, 'stickman'], message });
  });

  for (const [id, asset] of Object.entries(scene.assets ?? {})) checkProp(asset, findings, ['assets', id]);
}

/** Drops the warnings about objects, rules and goals. The editor checks those live, and shows names instead of ids. */
export function withoutReferenceWarnings(warnings: Problem[], scene: Scene): Problem[] {
  const { objects, rules, goals = [] } = scene;
  if (warnings.length === 0) return warnings;
  const paths = new Set([
    ...objects.flatMap((object, index) =>
      objectWarnings(object, objects).map(({ at }) => formatPath(['objects', index, ...at])),
    ),
    ...rules.flatMap((rule, index) =>
      ruleFaults(rule, scene).map(({ at }) => formatPath(['rules', index, ...at])),
    ),
    ...goals.flatMap((goal, index) =>
      goalFaults(goal, scene).map(({ at }) => formatPath(['goals', index, ...at])),
    ),
  ]);
  return warnings.filter(({ path = '' }) => !paths.has(path));
}

export function checkManifest(manifest: Manifest, findings: Findings): void {
  const listed = new Set<string>();
  manifest.episodes.forEach(({ levels }, episode) => {
    levels.forEach(({ file }, index) => {
      const at = ['episodes', episode, 'levels', index, 'file'];
      findings.errors.push(...pathErrors(file, at));
      if (listed.has(file)) findings.warnings.push({ at, message: `${file} is listed twice.` });
      listed.add(file);
    });
  });
}
