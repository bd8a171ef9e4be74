import { unknownNames, unknownNameText } from '../../src-shared/model/cast-uses.ts';
import type { JsonObject } from '../../src-shared/model/json.ts';
import { isPig } from '../../src-shared/model/objects/pig.ts';
import type { Finding, Problem } from '../../src-shared/model/problem.ts';
import type { Level, Scene, SceneObject, TuningOverrides } from '../../src-shared/model/scene.ts';
import { isDefined } from '../../src-shared/model/tuning.ts';
import { invalid } from '../failure.ts';
import { asProperty } from './own-keys.ts';
import type { Loaded } from './read.ts';

/** Throws for a material, a target or a projectile that is not defined, since a stand-in would make every verdict false. */
export function checkCastNames(level: Level, locate: Loaded<Scene>['locate']): void {
  const unknown = unknownNames(level);
  if (unknown.length > 0) throw invalid(locate(unknown));
}

/** Before 1.5 a pig's `kind` could be the designer's own key. One that names no target is kept among its properties. */
export function withOwnKindsAside(
  { value: scene, predatesExtensions, locate }: Loaded<Scene>,
  tuning: TuningOverrides,
): { scene: Scene; warnings: Problem[] } {
  if (!predatesExtensions) return { scene, warnings: [] };
  const findings: Finding[] = [];
  const objects = scene.objects.map((object, index) => {
    if (!isPig(object) || object.kind === undefined || isDefined(tuning, 'pigs', object.kind)) return object;
    findings.push({
      at: ['objects', index, 'kind'],
      message: `${unknownNameText(tuning, 'pigs', object.kind)} "kind" is kept among the object's own properties, and does nothing.`,
    });
    return asProperty(object as unknown as JsonObject, 'kind') as unknown as SceneObject;
  });
  return { scene: findings.length > 0 ? { ...scene, objects } : scene, warnings: locate(findings) };
}
