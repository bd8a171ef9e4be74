import { findAsset, type Assets, type SceneObject } from './scene.ts';

/** `start_still` reads "Start still". */
export function titleOf(value: string): string {
  return value.charAt(0).toUpperCase() + value.slice(1).replaceAll('_', ' ');
}

/** What kind of thing an object is, in a designer's words. */
export function kindLabel(object: SceneObject, assets: Assets): string {
  if (object.type === 'prop') return findAsset(assets, object.asset_id)?.name ?? 'Missing prop';
  if (object.type === 'pig') return `${titleOf(object.size)} pig`;
  if (object.type === 'placeholder') return `Unknown type ${JSON.stringify(object.entry['type'])}`;
  return titleOf(object.type);
}

export function objectLabel(object: SceneObject, assets: Assets): string {
  return (object.type !== 'placeholder' && object.name) || kindLabel(object, assets);
}

export function nameSome(names: string[]): string {
  return names.slice(0, 4).join(', ') + (names.length > 4 ? ` and ${names.length - 4} more` : '');
}
