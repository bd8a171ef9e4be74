import { produce } from 'immer';
import { create } from 'zustand';
import { bookOf, type FeelView } from '../../src-shared/api/feel.ts';
import { findRecipe, type FeelBook, type Recipes } from '../../src-shared/feel/book.ts';
import { FEEL_FILE, recipeFile } from '../../src-shared/model/file-names.ts';
import { sameData } from '../../src-shared/model/json.ts';
import type { FeelRecipe, FeelSettings } from '../../src-shared/model/scene.ts';
import { firstDraft, nextDraft, redoneDraft, undoneDraft, type Drafts } from './drafts.ts';
import { memoLast } from './memo.ts';

/** What a project says about feel. */
export interface FeelDraft {
  own: Recipes;
  settings: FeelSettings;
}

export interface FeelWork extends Drafts<FeelDraft> {
  /** The files as they were when the draft's edits to them began. */
  saved: FeelView;
}

export type FeelPage = 'recipes' | 'events' | 'settings';

export interface FeelState {
  /** Null until the project's files have been read. */
  work: FeelWork | null;
  page: FeelPage;
  recipe: string;
  step: number;
}

export const useFeel = create<FeelState>(() => ({
  work: null,
  page: 'recipes',
  recipe: 'heavy_hit',
  step: 0,
}));

const draftBook = memoLast((builtIn: Recipes, draft: FeelDraft) => bookOf({ builtIn, ...draft }));

/** With the edits that are not saved yet, so that they can be tried in PLAY. */
export function currentBook({ work } = useFeel.getState()): FeelBook | null {
  return work && draftBook(work.saved.builtIn, work.draft);
}

export function recipeNames(state = useFeel.getState()): string[] {
  return Object.keys(currentBook(state)?.recipes ?? {}).sort();
}

export function changedRecipes(from: FeelDraft, to: FeelDraft): string[] {
  const names = Object.keys({ ...from.own, ...to.own });
  return names.filter((name) => !sameData(findRecipe(from.own, name), findRecipe(to.own, name)));
}

export function unsavedFeelFiles({ work } = useFeel.getState()): string[] {
  if (!work) return [];
  const recipes = changedRecipes(work.saved, work.draft).map(recipeFile);
  return sameData(work.saved.settings, work.draft.settings) ? recipes : [...recipes, FEEL_FILE];
}

/** Undefined takes the recipe out. */
export function withRecipe(recipes: Recipes, name: string, recipe: FeelRecipe | undefined): Recipes {
  const { [name]: _old, ...others } = recipes;
  return recipe ? { ...recipes, [name]: recipe } : others;
}

function recorded(work: FeelWork, draft: FeelDraft, mergeKey: string | null): FeelWork {
  const next = nextDraft(work, draft, mergeKey);
  return next ? { ...work, ...next } : work;
}

function record(change: (work: FeelWork) => Partial<FeelDraft>, mergeKey: string | null): void {
  const { work } = useFeel.getState();
  if (work) useFeel.setState({ work: recorded(work, { ...work.draft, ...change(work) }, mergeKey) });
}

export function putRecipe(
  name: string,
  recipe: FeelRecipe | undefined,
  mergeKey: string | null = null,
): void {
  record(({ draft }) => ({ own: withRecipe(draft.own, name, recipe) }), mergeKey);
}

/** The first edit of a built-in recipe gives the project a copy, which takes its place. */
export function editRecipe(
  name: string,
  edit: (recipe: FeelRecipe) => unknown,
  mergeKey: string | null = null,
): void {
  const before = findRecipe(currentBook()?.recipes ?? {}, name);
  const after = before && produce(before, (draft) => void edit(draft));
  if (!sameData(after, before)) putRecipe(name, after, mergeKey && `${name} ${mergeKey}`);
}

export function editFeelSettings(
  edit: (settings: FeelSettings) => unknown,
  mergeKey: string | null = null,
): void {
  record(({ draft }) => ({ settings: produce(draft.settings, (settings) => void edit(settings)) }), mergeKey);
}

/** Shows the recipe that an undo or a redo changes, so that nothing changes unseen. */
function travel(step: typeof undoneDraft): void {
  const { work } = useFeel.getState();
  const next = work && step(work);
  if (!next) return;
  const { draft } = next;
  const [recipe] = changedRecipes(work.draft, draft);
  const settingsPage = sameData(draft.settings.events, work.draft.settings.events) ? 'settings' : 'events';
  useFeel.setState({
    work: { ...work, ...next },
    ...(recipe === undefined ? { page: settingsPage } : { page: 'recipes', recipe }),
  });
}

export const undoFeel = (): void => travel(undoneDraft);
export const redoFeel = (): void => travel(redoneDraft);

/**
 * Takes in the files as they are now. One that has unsaved edits keeps them, and the revision that they began
 * from, so that saving it asks before it overwrites.
 */
export function reconciled(work: FeelWork | null, view: FeelView): FeelWork {
  if (!work) return { saved: view, ...firstDraft({ own: view.own, settings: view.settings }) };
  const saved = { ...view, revisions: { ...view.revisions } };
  const draft = { own: view.own, settings: view.settings };
  const keepRevision = (file: string): string => (saved.revisions[file] = work.saved.revisions[file] ?? '');
  const differing = changedRecipes(view, work.draft);
  for (const name of changedRecipes(work.saved, work.draft).filter((each) => differing.includes(each))) {
    saved.own = withRecipe(saved.own, name, findRecipe(work.saved.own, name));
    draft.own = withRecipe(draft.own, name, findRecipe(work.draft.own, name));
    keepRevision(recipeFile(name));
  }
  if (![work.saved, view].some(({ settings }) => sameData(settings, work.draft.settings))) {
    [saved.settings, draft.settings] = [work.saved.settings, work.draft.settings];
    keepRevision(FEEL_FILE);
  }
  return recorded(sameData(saved, work.saved) ? work : { ...work, saved }, draft, null);
}

/** The recipe that the panel shows: the chosen one, or after that was deleted, the first. */
export function shownRecipe(state = useFeel.getState()): string {
  const names = recipeNames(state);
  return names.includes(state.recipe) ? state.recipe : (names[0] ?? '');
}
