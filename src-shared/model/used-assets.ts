import { definitionOf } from './objects/index.ts';
import { findAsset, type Level, type SceneObject, type TuningOverrides } from './scene.ts';

/** The prop that gives an object its shape, if any. */
export function assetIdOf(object: SceneObject, tuning: TuningOverrides): string | undefined {
  return definitionOf(object).assetId?.(object, tuning);
}

/** The ids of the assets that the objects use, without duplicates. */
export function assetIdsOf(objects: SceneObject[], tuning: TuningOverrides): string[] {
  return [...new Set(objects.flatMap((object) => assetIdOf(object, tuning) ?? []))];
}

export function missingAssetIds({ scene, assets, tuning }: Level): string[] {
  return assetIdsOf(scene.objects, tuning).filter((assetId) => !findAsset(assets, assetId));
}
