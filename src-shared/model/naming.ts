import { capitalised } from './nouns.ts';
import { definitionOf } from './objects/index.ts';
import { isPlaceholder } from './objects/placeholder.ts';
import type { Catalogue, SceneObject } from './scene.ts';

/** `start_still` reads "Start still". */
export function titleOf(value: string): string {
  return capitalised(value.replaceAll('_', ' '));
}

/** What kind of thing an object is, in a designer's words. */
export function kindLabel(object: SceneObject, catalogue: Catalogue): string {
  return definitionOf(object).label(object, catalogue);
}

export function objectLabel(object: SceneObject, catalogue: Catalogue): string {
  return (!isPlaceholder(object) && object.name) || kindLabel(object, catalogue);
}

export function nameSome(names: string[]): string {
  return names.slice(0, 4).join(', ') + (names.length > 4 ? ` and ${names.length - 4} more` : '');
}
