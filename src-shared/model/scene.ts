import type {
  CollisionLayer,
  KnownObject,
  PropAsset,
  SceneFile,
  Slingshot,
  TuningOverrides,
} from './generated/documents.ts';
import { ownValue, type JsonObject } from './json.ts';
import { compareText } from '../math/scalar.ts';

export { BIRD_KINDS, MATERIALS, PIG_SIZES } from './built-in-cast.ts';
export type * from './generated/documents.ts';

/** An object of a type that this version does not know. Its whole entry is saved back unchanged. */
export interface Placeholder {
  type: 'placeholder';
  stage_object_id: string;
  entry: JsonObject;
}

export type SceneObject = KnownObject | Placeholder;

export type ObjectType = SceneObject['type'];

export type ObjectOfType<Type extends ObjectType> = Extract<SceneObject, { type: Type }>;

export interface Scene extends Omit<SceneFile, 'objects'> {
  objects: SceneObject[];
}

/** Assets by `asset_id`, with any image as its `imageAddress`, or as a data: URL while it is in no file. */
export type Assets = Record<string, PropAsset>;

/** A noun as it is written inside a sentence. */
export interface Noun {
  one: string;
  other: string;
}

export type Nouns = Record<'target' | 'projectile' | 'launcher', Noun>;

/** What the names in a scene stand for: props by their paths, and materials, targets and projectiles. */
export interface Catalogue {
  assets: Assets;
  tuning: TuningOverrides;
  /** What the project calls its targets, its projectiles and its launcher, where it says. Read it with `nounsOf`. */
  nouns?: Partial<Nouns>;
}

/** A scene with all that it refers to: enough to draw it and run it. */
export interface Level extends Catalogue {
  scene: Scene;
}

export const COLLISION_LAYERS: CollisionLayer[] = ['terrain', 'props', 'stickmen', 'birds'];

export function findAsset(assets: Assets | undefined, assetId: string): PropAsset | undefined {
  return assets && ownValue(assets, assetId);
}

export function byId(a: SceneObject, b: SceneObject): number {
  return compareText(a.stage_object_id, b.stage_object_id);
}

export function objectsOfType<Type extends ObjectType>(scene: Scene, type: Type): ObjectOfType<Type>[] {
  return scene.objects.filter((object): object is ObjectOfType<Type> => object.type === type);
}

/** The slingshot that fires. Of several it is the first by id, so that draw order changes nothing. */
export function slingshotOf(scene: Scene): Slingshot | undefined {
  return objectsOfType(scene, 'slingshot').sort(byId)[0];
}
