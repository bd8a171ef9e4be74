import { titleOf } from '../../../src-shared/model/naming.ts';
import { isPlaceholder } from '../../../src-shared/model/objects/placeholder.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { edit, replacing } from '../documents/edits.ts';

export type Flag = 'hidden' | 'locked';

const VERBS = { hidden: ['show', 'hide'], locked: ['unlock', 'lock'] } as const;

export const flagVerb = (flag: Flag, on: boolean): string => titleOf(VERBS[flag][on ? 1 : 0]);

/** Tests the object's own flag, ignoring those of its groups. */
export function isFlagged(object: SceneObject, flag: Flag): boolean {
  return !isPlaceholder(object) && object[flag] === true;
}

/** A flag that is off is left out of the file. A placeholder's entry is never changed. */
export function setFlag(objects: SceneObject[], flag: Flag, on: boolean): void {
  const changed = objects
    .filter((object) => !isPlaceholder(object) && isFlagged(object, flag) !== on)
    .map((object) => ({ ...object, [flag]: on || undefined }));
  edit(flagVerb(flag, on), replacing(changed));
}
