import { polygonFault } from '../../src-shared/math/polygon.ts';
import { resourcePath } from '../../src-shared/model/file-names.ts';
import { targetFault } from '../../src-shared/model/forces.ts';
import { familyOf } from '../../src-shared/model/groups.ts';
import type { JsonPath } from '../../src-shared/model/json.ts';
import { actionFaults, ruleFaults } from '../../src-shared/model/rule-faults.ts';
import { ruleLabel } from '../../src-shared/model/rules.ts';
import type { Finding } from '../../src-shared/model/problem.ts';
import type { Manifest, Polygon, PropAsset, Scene } from '../../src-shared/model/scene.ts';

/** What a schema cannot say about a document. */
export interface Findings {
  errors: Finding[];
  warnings: Finding[];
}

/** Without `node:path`, because the runtime reads documents in browsers too. */
function leadsOut(path: string): boolean {
  const steps: string[] = [];
  for (const step of path.split('/')) {
    if (step === '..' && steps.pop() === undefined) return true;
    if (!['..', '.', ''].includes(step)) steps.push(step);
  }
  return path.startsWith('/') || /^[a-z]:$/i.test(steps[0] ?? '');
}

function checkPath(path: string, at: JsonPath, { errors }: Findings): void {
  if (!leadsOut(resourcePath(path))) return;
  errors.push({
    at,
    message: `The path ${JSON.stringify(path)} leads out of the project. Move the file into it.`,
  });
}

function checkPolygon(points: Polygon, at: JsonPath, { errors }: Findings): void {
  const fault = polygonFault(points);
  if (fault) errors.push({ at, message: `The polygon ${fault}.` });
}

export function checkProp(asset: PropAsset, findings: Findings, at: JsonPath = []): void {
  if (asset.shape.type === 'polygon') checkPolygon(asset.shape.points, [...at, 'shape', 'points'], findings);
  if (asset.image && !asset.image.startsWith('data:')) checkPath(asset.image, [...at, 'image'], findings);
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

  scene.objects.forEach((object, index) => {
    const at = (key: string): JsonPath => ['objects', index, key];
    if (object.type === 'placeholder') {
      const message = `This version of Topple does not know the type ${JSON.stringify(object.entry['type'])}. The object is kept as a placeholder.`;
      warnings.push({ at: at('type'), message });
      return;
    }
    if (object.type === 'terrain') checkPolygon(object.points, at('points'), findings);
    if (object.type === 'prop') checkPath(object.asset_id, at('asset_id'), findings);
    if (object.type === 'prop' && object.response) {
      const fault = targetFault(object, familyOf(scene.objects));
      if (fault)
        warnings.push({ at: [...at('response'), 'movement_target'], message: `The response ${fault}.` });
    }
    if (object.type === 'stickman') {
      const faults = object.actions.flatMap((action, place) =>
        actionFaults(action, familyOf(scene.objects), [...at('actions'), place]),
      );
      for (const fault of faults) warnings.push({ at: fault.at, message: `The action ${fault.message}.` });
    }
    if (object.parent !== undefined && !familyOf(scene.objects).parentOf.has(object.stage_object_id)) {
      const isGroup = familyOf(scene.objects).byId.get(object.parent)?.type === 'group';
      const message = isGroup
        ? 'The group is inside itself, so it counts as having no parent.'
        : `There is no group ${JSON.stringify(object.parent)}.`;
      warnings.push({ at: at('parent'), message });
    }
  });

  scene.rules.forEach((rule, index) => {
    for (const { at, message } of ruleFaults(rule, scene))
      warnings.push({ at: ['rules', index, ...at], message: `${ruleLabel(rule, index)} ${message}.` });
  });

  for (const [id, asset] of Object.entries(scene.assets ?? {})) checkProp(asset, findings, ['assets', id]);
}

export function checkManifest(manifest: Manifest, findings: Findings): void {
  const listed = new Set<string>();
  manifest.episodes.forEach(({ levels }, episode) => {
    levels.forEach(({ file }, index) => {
      const at = ['episodes', episode, 'levels', index, 'file'];
      checkPath(file, at, findings);
      if (listed.has(file)) findings.warnings.push({ at, message: `${file} is listed twice.` });
      listed.add(file);
    });
  });
}
