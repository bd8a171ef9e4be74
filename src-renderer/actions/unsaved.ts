import type { UnsavedDocument } from '../../src-shared/api/recovery.ts';
import { findRecipe } from '../../src-shared/feel/book.ts';
import { FEEL_FILE, recipeFile, TUNING_FILE } from '../../src-shared/model/file-names.ts';
import { sameData } from '../../src-shared/model/json.ts';
import { changesFrom } from '../dialogs/tuning-form.ts';
import { usePropEditor } from '../prop-editor/store.ts';
import { unsavedProp } from '../prop-editor/unsaved-prop.ts';
import { useFeedback } from '../state/editor.ts';
import { changedRecipes, useFeel } from '../state/feel.ts';
import { usePackForm } from '../state/pack-form.ts';
import { currentDocument, unsavedDocuments, useWorkspace } from '../state/workspace.ts';
import { hasOutline, withOutline } from '../tools/terrain-tool.ts';

/** An unfinished outline of terrain counts as a change to the level on the stage. */
function unsavedLevels(): UnsavedDocument[] {
  const drawnOn = hasOutline() ? currentDocument() : undefined;
  const documents = new Set(unsavedDocuments().concat(drawnOn ?? []));
  return [...documents].map(({ file, scene, saved, revision, outside }) => ({
    kind: 'level',
    file,
    name: scene.name,
    value: file === drawnOn?.file ? withOutline(scene) : scene,
    base: (outside?.kind === 'changed' ? outside.base : saved) ?? null,
    revision,
  }));
}

/** A recipe's value is null while its deletion is unsaved. */
function unsavedFeel(): UnsavedDocument[] {
  const { work } = useFeel.getState();
  if (!work) return [];
  const { saved, draft } = work;
  const at = (file: string): { file: string; revision: string | null } => ({
    file,
    revision: saved.revisions[file] || null,
  });
  const recipes = changedRecipes(saved, draft).map((name): UnsavedDocument => ({
    kind: 'recipe',
    name,
    value: findRecipe(draft.own, name) ?? null,
    base: findRecipe(saved.own, name) ?? null,
    ...at(recipeFile(name)),
  }));
  if (sameData(saved.settings, draft.settings)) return recipes;
  return [
    ...recipes,
    { kind: 'feel', name: 'Feel settings', value: draft.settings, base: saved.settings, ...at(FEEL_FILE) },
  ];
}

function unsavedPackSettings(): UnsavedDocument[] {
  const [{ project }, form] = [useWorkspace.getState(), usePackForm.getState()];
  if (!project) return [];
  const differs =
    (form.name?.trim() ?? project.name) !== project.name ||
    changesFrom(form.typed, project.tuning).length > 0;
  return differs
    ? [{ kind: 'tuning', file: TUNING_FILE, name: 'Pack settings', value: form, base: null, revision: null }]
    : [];
}

/**
 * Everything in the editor that differs from the disk. The level list and artwork are written at once, and so are
 * never here. A `value` keeps its identity until it changes.
 */
export function unsavedItems(): UnsavedDocument[] {
  return [...unsavedLevels(), ...unsavedFeel(), ...unsavedProp(), ...unsavedPackSettings()];
}

export function unsavedNames(): string[] {
  return unsavedItems().map(({ kind, name }) => (kind === 'recipe' ? `${name} (recipe)` : name));
}

/** Calls the listener whenever `unsavedItems` may have changed. Returns a function that stops. */
export function watchUnsaved(listener: () => void): () => void {
  const stops = [useWorkspace, useFeel, usePropEditor, usePackForm].map((store) =>
    store.subscribe(() => listener()),
  );
  stops.push(useFeedback.subscribe((now, before) => now.corners !== before.corners && listener()));
  return () => stops.forEach((stop) => stop());
}
