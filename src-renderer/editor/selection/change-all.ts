import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { changeSelected } from './edit-selection.ts';

type OfType<Type> = Extract<SceneObject, { type: Type }>;

/** Changes some keys of every selected object of one type, as one undo step. */
export function changeAll<Type extends SceneObject['type']>(
  type: Type,
  label: string,
  changes: (object: OfType<Type>) => Partial<OfType<Type>>,
  mergeKey: string | null = null,
): void {
  changeSelected(
    label,
    (object) => (object.type === type ? { ...object, ...changes(object as OfType<Type>) } : object),
    mergeKey,
  );
}
