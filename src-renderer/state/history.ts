import { enablePatches, produce, produceWithPatches, type Draft, type Patch } from 'immer';
import { sameData } from '../../src-shared/model/json.ts';
import type { Scene } from '../../src-shared/model/scene.ts';

enablePatches();

/** What an edit may change. Undo brings back the selection with the scene. */
export interface Editable {
  scene: Scene;
  selection: string[];
}

export type Recipe = (draft: Draft<Editable>) => void;

export interface Step {
  label: string;
  /** Consecutive steps with the same key become one. */
  mergeKey: string | null;
  patches: Patch[];
  inverse: Patch[];
  selectionBefore: string[];
  selectionAfter: string[];
}

export interface Timeline extends Editable {
  past: Step[];
  future: Step[];
}

const MAX_STEPS = 1000;

const ofScene = (patches: Patch[]): Patch[] => patches.filter(({ path }) => path[0] === 'scene');

/** An edit that changes nothing leaves no step. */
export function record(
  timeline: Timeline,
  label: string,
  recipe: Recipe,
  mergeKey: string | null = null,
): Timeline {
  const { scene, selection, past, future } = timeline;
  const [next, patches, inverse] = produceWithPatches({ scene, selection }, (draft) => {
    // A recipe may happen to return a value, which immer would take for the new state.
    recipe(draft);
  });
  if (sameData(next.scene, scene)) return { scene, selection: next.selection, past, future };

  const step: Step = {
    label,
    mergeKey,
    patches: ofScene(patches),
    inverse: ofScene(inverse),
    selectionBefore: selection,
    selectionAfter: next.selection,
  };
  const last = past.at(-1);
  if (
    !last ||
    mergeKey === null ||
    last.mergeKey !== mergeKey ||
    future.length > 0 ||
    !sameData(last.selectionAfter, selection)
  ) {
    return { ...next, past: [...past.slice(1 - MAX_STEPS), step], future: [] };
  }
  const merged = {
    ...step,
    patches: [...last.patches, ...step.patches],
    inverse: [...step.inverse, ...last.inverse],
    selectionBefore: last.selectionBefore,
  };
  return { ...next, past: past.with(-1, merged), future: [] };
}

/** Swaps in a whole scene, keeping what is still there of the selection. */
export function becoming(scene: Scene): Recipe {
  const ids = new Set(scene.objects.map((object) => object.stage_object_id));
  return (draft) => {
    draft.scene = scene;
    if (!draft.selection.every((id) => ids.has(id)))
      draft.selection = draft.selection.filter((id) => ids.has(id));
  };
}

/**
 * Immer's `applyPatches` copies every value deeply. That is slow for a large level, empties the caches that go by an
 * object's identity, and loses a custom property named `__proto__`.
 */
function patched(scene: Scene, patches: Patch[]): Scene {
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

export function undone(timeline: Timeline): Timeline {
  const step = timeline.past.at(-1);
  if (!step) return timeline;
  return {
    scene: patched(timeline.scene, step.inverse),
    selection: step.selectionBefore,
    past: timeline.past.slice(0, -1),
    future: [...timeline.future, step],
  };
}

export function redone(timeline: Timeline): Timeline {
  const step = timeline.future.at(-1);
  if (!step) return timeline;
  return {
    scene: patched(timeline.scene, step.patches),
    selection: step.selectionAfter,
    past: [...timeline.past, step],
    future: timeline.future.slice(0, -1),
  };
}

/** Undoes or redoes until so many steps are in the past. */
export function atStep(timeline: Timeline, count: number): Timeline {
  let moved = timeline;
  while (moved.past.length > Math.max(0, count)) moved = undone(moved);
  while (moved.past.length < count && moved.future.length > 0) moved = redone(moved);
  return moved;
}
