import type { UnsavedDocument } from '../../../src-shared/api/recovery.ts';
import { findRecipe } from '../../../src-shared/feel/book.ts';
import { FEEL_FILE, recipeFile } from '../../../src-shared/model/file-names.ts';
import type { FeelRecipe, FeelSettings } from '../../../src-shared/model/generated/documents.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import type { UnsavedWork } from '../../editor/features.ts';
import { readFeel, saveFeel } from './feel-files.ts';
import { changedRecipes, editFeel, useFeel, withRecipe, type FeelDraft } from './feel-state.ts';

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

/** Keeps the revision that the edits were made to, so that a save asks first if the file has changed since. */
async function restoreFeel(
  label: string,
  { file, revision }: UnsavedDocument,
  change: (draft: FeelDraft) => Partial<FeelDraft>,
): Promise<void> {
  await readFeel();
  const { work } = useFeel.getState();
  if (!work) throw new Error("The project's recipes could not be read.");
  const revisions = { ...work.saved.revisions, [file]: revision ?? '' };
  useFeel.setState({ work: { ...work, saved: { ...work.saved, revisions } } });
  editFeel(label, change);
}

async function restore(item: UnsavedDocument): Promise<void> {
  const { kind, name, value } = item;
  if (kind === 'feel')
    return restoreFeel('Recover the feel settings', item, () => ({ settings: value as FeelSettings }));
  const recipe = (value as FeelRecipe | null) ?? undefined;
  await restoreFeel(`Recover the recipe “${name}”`, item, ({ own }) => ({
    own: withRecipe(own, name, recipe),
  }));
  useFeel.setState({ page: 'recipes', recipe: name });
}

export const feelWork: UnsavedWork = {
  kinds: ['recipe', 'feel'],
  store: useFeel,
  items: unsavedFeel,
  save: saveFeel,
  restore,
};
