import { digest } from '../math/digest.ts';
import { copyFragment, fragmentOf, type Fragment } from './copies.ts';
import type { NewId } from './create.ts';
import { hierarchyOf, withParent } from './groups.ts';
import { sameData } from './json.ts';
import { traitsOf } from './objects/index.ts';
import { isProp } from './objects/prop.ts';
import { idsUsedBy } from './references.ts';
import {
  byId,
  findAsset,
  objectsOfType,
  type Assets,
  type Level,
  type Rule,
  type Scene,
  type SceneObject,
  type TuningOverrides,
} from './scene.ts';
import { assetIdsOf } from './used-assets.ts';

/** Detaches the objects from any parent group that is not among them. */
export function standingAlone(objects: SceneObject[]): SceneObject[] {
  const { parentOf } = hierarchyOf(objects);
  return objects.map((object) =>
    parentOf.has(object.stage_object_id) ? object : withParent(object, undefined),
  );
}

function assetsUsed(
  objects: SceneObject[],
  assets: Assets | undefined,
  tuning: TuningOverrides,
): [string, Assets[string]][] {
  return assetIdsOf(objects, tuning).flatMap((id) => {
    const asset = findAsset(assets, id);
    return asset ? [[id, asset]] : [];
  });
}

/** A scene of only these objects, with their rules, goals and props. `source` identifies their project. */
export function clippingOf({ scene, assets, tuning }: Level, objects: SceneObject[], source: string): Scene {
  return {
    version: scene.version,
    id: source,
    name: `Copied from ${scene.name}`,
    size: scene.size,
    gravity: scene.gravity,
    assets: Object.fromEntries(assetsUsed(objects, assets, tuning)),
    ...fragmentOf({ scene, assets, tuning }, standingAlone(objects)),
  };
}

/** For objects that keep their ids. A rule that was left behind when they were deleted is not added again. */
function rulesToRestore(rules: Rule[], scene: Scene, newId: NewId): Rule[] {
  return rules.flatMap((rule) => {
    const namesake = scene.rules.find(({ id }) => id !== undefined && id === rule.id);
    const isThere = namesake
      ? idsUsedBy(namesake).some((id) => idsUsedBy(rule).includes(id))
      : scene.rules.some((other) => sameData(other, rule));
    return isThere ? [] : namesake ? { ...rule, id: newId('rule') } : rule;
  });
}

/**
 * What pasting adds to a level, including any props that the level lacks. A prop from another project that differs from
 * the one at the same path gets a new path, so that neither changes. Within one project, the current prop is used.
 */
export function unpack(
  { scene: clipping, assets: resolved }: Omit<Level, 'tuning'>,
  level: Level,
  project: string,
  newId: NewId,
): { fragment: Fragment; assets: Assets } {
  const brought: [string, Assets[string]][] = [];
  const paths = new Map<string, string>();
  for (const [id, asset] of assetsUsed(clipping.objects, clipping.assets, level.tuning)) {
    const ours = findAsset(level.assets, id);
    const isSame = sameData(ours, asset) || sameData(ours, findAsset(resolved, id));
    if (ours && (clipping.id === project || isSame)) continue;
    const path = ours ? id.replace(/(\.prop)?$/, `-${digest(asset).slice(0, 6)}$1`) : id;
    paths.set(id, path);
    brought.push([path, asset]);
  }

  // A type limited to one per level is pasted only if the level has none, and then only the first by id.
  const isWelcome = (object: SceneObject): boolean =>
    objectsOfType(level.scene, object.type).length === 0 &&
    objectsOfType(clipping, object.type).sort(byId)[0]!.stage_object_id === object.stage_object_id;
  const objects = standingAlone(clipping.objects)
    .filter((object) => !traitsOf(object).single || isWelcome(object))
    .map((object) =>
      isProp(object) ? { ...object, asset_id: paths.get(object.asset_id) ?? object.asset_id } : object,
    );
  // Keep the ids unless they are taken, so that rules still refer to objects that were cut and pasted.
  const present = hierarchyOf(level.scene.objects).byId;
  const taken = objects.some((object) => present.has(object.stage_object_id));
  const fragment = fragmentOf({ scene: clipping, assets: resolved }, objects);
  return {
    fragment: taken
      ? copyFragment(fragment, newId)
      : { ...fragment, rules: rulesToRestore(fragment.rules, level.scene, newId) },
    assets: Object.fromEntries(brought),
  };
}
