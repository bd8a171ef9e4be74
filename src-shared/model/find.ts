import type { CastGroup } from './built-in-cast.ts';
import { ownValue, type Json } from './json.ts';
import { objectLabel } from './naming.ts';
import { definitionOf } from './objects/index.ts';
import { isPig } from './objects/pig.ts';
import { isPlaceholder } from './objects/placeholder.ts';
import { isProp, materialOf } from './objects/prop.ts';
import { isSlingshot } from './objects/slingshot.ts';
import type { Catalogue, Level, SceneObject } from './scene.ts';
import { assetIdOf } from './used-assets.ts';

export const FIND_KINDS = ['asset', 'material', 'bird', 'target', 'type', 'name', 'property'] as const;

export type FindKind = (typeof FIND_KINDS)[number];

/** The kinds that name an entry of the cast. */
export const CAST_GROUPS: Partial<Record<FindKind, CastGroup>> = {
  material: 'materials',
  bird: 'birds',
  target: 'pigs',
};

/** For a name, any part of it. For a property, `key` or `key=value`. For the rest, the id. */
export interface Query {
  by: FindKind;
  value: string;
}

/** Without case or accents. */
export function plainText(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** The ids by which an object is found, for the kinds of query that take an id. */
export function valuesOf(object: SceneObject, by: FindKind, level: Catalogue): string[] {
  switch (by) {
    case 'asset':
      return [assetIdOf(object, level.tuning) ?? []].flat();
    case 'material':
      return isProp(object) ? [materialOf(object, level.assets) ?? []].flat() : [];
    case 'bird':
      return isSlingshot(object) ? object.birds : [];
    case 'target':
      return isPig(object) ? [object.kind ?? object.size] : [];
    case 'type':
      return [isPlaceholder(object) ? textOf(object.entry['type']!) : object.type];
    case 'name':
    case 'property':
      return [];
  }
}

const textOf = (value: Json): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** The designer's own properties, and Topple's settings as a Tiled map names them. A setting that is off is not had. */
function hasProperty(object: SceneObject, query: string, { assets }: Level): boolean {
  const [name = '', ...rest] = query.split('=');
  const [key, wanted] = [name.trim(), rest.length > 0 ? plainText(rest.join('=').trim()) : undefined];
  const own = isPlaceholder(object) ? undefined : ownValue(object.properties ?? {}, key);
  const setting = ownValue(definitionOf(object).exported.settings(object, assets), key);
  if (wanted === undefined) return own !== undefined || (setting !== undefined && setting !== false);
  return [own, setting].some((value) => value !== undefined && plainText(textOf(value)) === wanted);
}

/** In draw order. */
export function findIn(level: Level, { by, value }: Query): SceneObject[] {
  const part = plainText(value.trim());
  if (part === '') return [];
  return level.scene.objects.filter((object) => {
    if (by === 'name') return plainText(objectLabel(object, level)).includes(part);
    return by === 'property'
      ? hasProperty(object, value, level)
      : valuesOf(object, by, level).includes(value);
  });
}
