import { enablePatches, produce, produceWithPatches, type Draft, type Patch } from 'immer';
import { sameData } from '../../../src-shared/model/json.ts';
import { missingNamesOf } from '../../../src-shared/model/missing-names.ts';
import type { Assets, Scene } from '../../../src-shared/model/scene.ts';

/** What an edit may change. Undo brings back the selection with the scene. */
export interface Editable {
  scene: Scene;
  selection: string[];
}

export type SceneMutation = (draft: Draft<Editable>) => void;

export interface SceneEdit {
  patches: Patch[];
  inverse: Patch[];
  selectionBefore: string[];
  selectionAfter: string[];
}

const ofScene = (patches: Patch[]): Patch[] => patches.filter(({ path }) => path[0] === 'scene');

/** A quick test that skips scanning references when an edit keeps every object and the scene has no missing names. */
function mayChangeMissingNames(before: Scene, after: Scene): boolean {
  return (
    after.missing_names !== undefined ||
    before.objects.some((object, index) => after.objects[index]?.stage_object_id !== object.stage_object_id)
  );
}

/** Remembers the names of objects that have gone while something refers to them, and forgets the others. */
function updatingMissingNames(before: Scene, after: Scene, assets: Assets): SceneMutation {
  return ({ scene }) => {
    if (!mayChangeMissingNames(before, after)) return;
    const names = missingNamesOf(after, { scene: before, assets });
    if (!names) delete scene.missing_names;
    else if (names !== after.missing_names) scene.missing_names = names;
  };
}

/**
 * Applies a mutation and returns its patches. `edit` is null if the content did not change. `assets` give props' names.
 */
export function edited(
  { scene, selection }: Editable,
  mutation: SceneMutation,
  assets: Assets = {},
): Editable & { edit: SceneEdit | null } {
  enablePatches();
  const [changed, patches, inverse] = produceWithPatches({ scene, selection }, (draft) => {
    // Discard any return value, which immer would treat as the new state.
    mutation(draft);
  });
  // A scene that is replaced whole, as on a reload, keeps its own missing names.
  const isSwap = ofScene(patches).some(({ path }) => path.length === 1);
  const [next, naming, unnaming] = isSwap
    ? [changed, [], []]
    : produceWithPatches(changed, updatingMissingNames(scene, changed.scene, assets));
  if (sameData(next.scene, scene)) return { scene, selection: next.selection, edit: null };
  return {
    ...next,
    edit: {
      patches: [...ofScene(patches), ...naming],
      inverse: [...unnaming, ...ofScene(inverse)],
      selectionBefore: selection,
      selectionAfter: next.selection,
    },
  };
}

/** Replaces the whole scene, keeping the selected ids that still exist. */
export function becoming(scene: Scene): SceneMutation {
  const ids = new Set(scene.objects.map((object) => object.stage_object_id));
  return (draft) => {
    draft.scene = scene;
    if (!draft.selection.every((id) => ids.has(id)))
      draft.selection = draft.selection.filter((id) => ids.has(id));
  };
}

/**
 * Used instead of immer's `applyPatches`, which deep-copies every value. That is slow for a large level, defeats the
 * caches keyed by object identity, and loses a custom property named `__proto__`.
 */
export function patched(scene: Scene, patches: Patch[]): Scene {
  type Branch = Record<string | number, unknown>;
  return produce({ scene }, (draft) => {
    for (const { op, path, value } of patches) {
      const holder = path.slice(0, -1).reduce((branch, key) => branch[key] as Branch, draft as Branch);
      const key = path.at(-1)!;
      if (op === 'add' && Array.isArray(holder)) holder.splice(Number(key), 0, value);
      else if (op !== 'remove') holder[key] = value;
      else if (Array.isArray(holder)) holder.splice(Number(key), 1);
      else delete holder[key];
    }
  }).scene;
}
