import { current, original, type Draft } from 'immer';
import { idsFrom } from '../../../src-shared/model/create.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import type { ReferenceHolder } from '../../../src-shared/model/references.ts';
import type { Goal, SceneObject } from '../../../src-shared/model/scene.ts';
import { api } from '../host/api.ts';
import { gestureOver } from '../tools/tool-state.ts';
import { addToLastStep, record, type MergeKey, type StepOptions } from './history.ts';
import { LevelChange, originOf } from './level-change.ts';
import { edited, type Editable, type SceneMutation } from './scene-patches.ts';
import { travel } from './undo.ts';
import {
  addDocument,
  currentProject,
  currentSelection,
  documentFor,
  levelIn,
  updateDocument,
  useWorkspace,
} from './workspace.ts';

export const newId = idsFrom(() => crypto.randomUUID());

type LevelsChange = (draft: Draft<Editable>, file: string) => void;

/** As `editLevels`, for levels that are known to be open. */
export function editOpenLevels(
  files: string[],
  label: string,
  change: LevelsChange,
  options?: StepOptions,
): string[] {
  const wanted = new Set(files);
  const [changes, changedFiles]: [LevelChange[], string[]] = [[], []];
  const documents = useWorkspace.getState().documents.map((document) => {
    if (!wanted.has(document.file)) return document;
    const {
      scene,
      selection,
      edit: made,
    } = edited(document, (draft) => change(draft, document.file), levelIn(currentProject(), document).assets);
    if (made) {
      changes.push(new LevelChange(originOf(document), made));
      changedFiles.push(document.file);
    }
    return made || selection !== document.selection ? { ...document, scene, selection } : document;
  });
  useWorkspace.setState({ documents });
  record(label, changes, options);
  return changedFiles;
}

/** Loads any of these levels that are not open yet, without showing them. */
export async function openLevels(files: string[]): Promise<void> {
  const { root } = currentProject();
  for (const file of files.filter((each) => !documentFor(each))) {
    const opened = await api.openLevel(root, file);
    if (currentProject().root !== root) throw new Error('Another project was opened meanwhile.');
    if (!documentFor(file)) addDocument(file, opened);
  }
}

/**
 * Changes any number of levels as one undo step, and leaves them unsaved. If one cannot be opened, none is changed.
 * Returns the files that changed. If none did, no step is recorded.
 */
export async function editLevels(
  files: string[],
  label: string,
  change: LevelsChange,
  options?: StepOptions,
): Promise<string[]> {
  await openLevels(files);
  await gestureOver();
  return editOpenLevels(files, label, change, options);
}

/** Changes the level on the stage, as one undo step. */
export function edit(label: string, change: SceneMutation, mergeKey: MergeKey = null): void {
  const { currentFile } = useWorkspace.getState();
  if (currentFile !== null) editOpenLevels([currentFile], label, (draft) => change(draft), { mergeKey });
}

/** Changes an open level with no undo step of its own: undoing the level's last edit takes this back too. */
export function amend(file: string, change: SceneMutation): void {
  const document = documentFor(file)!;
  const { scene, edit: made } = edited(document, change, levelIn(currentProject(), document).assets);
  if (!made) return;
  updateDocument(file, () => ({ scene }));
  addToLastStep(new LevelChange(originOf(document), made));
}

export function undo(): void {
  travel('undo');
}

export function redo(): void {
  travel('redo');
}

export function select(selection: string[]): void {
  if (!sameData(selection, currentSelection()))
    updateDocument(useWorkspace.getState().currentFile, () => ({ selection }));
}

/** Replaces each object that has the same id as one of these. */
export function replacing(objects: SceneObject[]): SceneMutation {
  const replacements = new Map(objects.map((object) => [object.stage_object_id, object]));
  return ({ scene }) => {
    // Read from the original, since reading the immer draft would wrap every object in a proxy.
    original(scene).objects.forEach(({ stage_object_id: id }, index) => {
      const replacement = replacements.get(id);
      if (replacement) scene.objects[index] = replacement;
    });
  };
}

/** Adds objects in front of the rest, and selects them. */
export function adding(objects: SceneObject[]): SceneMutation {
  return (draft) => {
    for (const object of objects) draft.scene.objects.push(object);
    draft.selection = objects.map((object) => object.stage_object_id);
  };
}

/** A scene with no goals has no such key, so that its file stays as it was. */
export function settingGoals(goals: Goal[] | undefined): SceneMutation {
  return ({ scene }) => {
    if (sameData(goals, original(scene).goals)) return;
    if (goals?.length) scene.goals = goals;
    else delete scene.goals;
  };
}

/** Changes each object and rule that can refer to objects. `change` returns the same one to leave it alone. */
export function changingReferences(
  change: <Holder extends ReferenceHolder>(holder: Holder) => Holder,
): SceneMutation {
  return ({ scene }) => {
    const { objects, rules } = current(scene);
    const update = <Holder extends ReferenceHolder>(holders: Holder[], drafts: Holder[]): void =>
      holders.forEach((holder, index) => {
        const changed = change(holder);
        if (changed !== holder) drafts[index] = changed;
      });
    update(objects, scene.objects);
    update(rules, scene.rules);
  };
}
