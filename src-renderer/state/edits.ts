import { original } from 'immer';
import { idsFrom } from '../../src-shared/model/create.ts';
import { sameData } from '../../src-shared/model/json.ts';
import type { SceneObject } from '../../src-shared/model/scene.ts';
import { atStep, record, redone, undone, type Recipe, type Timeline } from './history.ts';
import { currentSelection, updateDocument, useWorkspace } from './workspace.ts';

export const newId = idsFrom(() => crypto.randomUUID());

function changeTimeline(change: (timeline: Timeline) => Partial<Timeline>): void {
  updateDocument(useWorkspace.getState().currentFile, change);
}

/** The one way to change the open level: one undo step. */
export function edit(label: string, recipe: Recipe, mergeKey: string | null = null): void {
  changeTimeline((timeline) => record(timeline, label, recipe, mergeKey));
}

export function undo(): void {
  changeTimeline(undone);
}

export function redo(): void {
  changeTimeline(redone);
}

export function goToStep(count: number): void {
  changeTimeline((timeline) => atStep(timeline, count));
}

export function select(selection: string[]): void {
  if (!sameData(selection, currentSelection())) changeTimeline(() => ({ selection }));
}

/** Puts each object in the place of the one with its id. */
export function replacing(objects: SceneObject[]): Recipe {
  const replacements = new Map(objects.map((object) => [object.stage_object_id, object]));
  return ({ scene }) => {
    // Looking through the draft itself would wrap every object in a proxy.
    original(scene).objects.forEach(({ stage_object_id: id }, index) => {
      const replacement = replacements.get(id);
      if (replacement) scene.objects[index] = replacement;
    });
  };
}

/** Adds objects in front of the rest, and selects them. */
export function adding(objects: SceneObject[]): Recipe {
  return (draft) => {
    for (const object of objects) draft.scene.objects.push(object);
    draft.selection = objects.map((object) => object.stage_object_id);
  };
}
