import { produce } from 'immer';
import { create } from 'zustand';
import { bookOf, type FeelView } from '../../../src-shared/api/feel.ts';
import { findRecipe, type FeelBook, type Recipes } from '../../../src-shared/feel/book.ts';
import { FEEL_FILE, recipeFile } from '../../../src-shared/model/file-names.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import type { FeelRecipe, FeelSettings } from '../../../src-shared/model/scene.ts';
import {
  hasSteps,
  record,
  ValueChange,
  type Change,
  type StepOptions,
} from '../../editor/documents/history.ts';
import { memoLast } from '../../editor/memo.ts';
import { showsDockTab } from '../../editor/preferences.ts';

/** A project's own recipes and feel settings. */
export interface FeelDraft {
  own: Recipes;
  settings: FeelSettings;
}

export interface FeelWork {
  draft: FeelDraft;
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

function setDraft(change: (draft: FeelDraft) => Partial<FeelDraft>): void {
  useFeel.setState(({ work }) => ({
    work: work && { ...work, draft: { ...work.draft, ...change(work.draft) } },
  }));
}

/** Goes to a page of the Feel tab, and returns whether that tab is visible. It never opens the dock. */
function turnTo(place: Partial<FeelState>): boolean {
  useFeel.setState(place);
  return showsDockTab('feel');
}

/** A change for each file that differs. */
function changesBetween(from: FeelDraft, to: FeelDraft): Change[] {
  const changes: Change[] = changedRecipes(from, to).map(
    (name) =>
      new ValueChange(
        {
          subject: recipeFile(name),
          duringPlay: true,
          set: (recipe) => setDraft(({ own }) => ({ own: withRecipe(own, name, recipe) })),
          show: () => turnTo({ page: 'recipes', recipe: name }),
        },
        findRecipe(from.own, name),
        findRecipe(to.own, name),
      ),
  );
  if (sameData(from.settings, to.settings)) return changes;
  const page = sameData(from.settings.events, to.settings.events) ? 'settings' : 'events';
  const holder = {
    subject: FEEL_FILE,
    duringPlay: true,
    set: (settings: FeelSettings) => setDraft(() => ({ settings })),
    show: () => turnTo({ page }),
  };
  return [...changes, new ValueChange(holder, from.settings, to.settings)];
}

/** The one way to change recipes and feel settings: one undo step. */
export function editFeel(
  label: string,
  change: (draft: FeelDraft) => Partial<FeelDraft>,
  options?: StepOptions,
): void {
  const { work } = useFeel.getState();
  if (!work) return;
  const draft = { ...work.draft, ...change(work.draft) };
  const changes = changesBetween(work.draft, draft);
  if (changes.length > 0) setDraft(() => draft);
  record(label, changes, options);
}

export function putRecipe(
  name: string,
  recipe: FeelRecipe | undefined,
  mergeKey: string | null = null,
): void {
  const verb = !recipe ? 'Delete' : recipeNames().includes(name) ? 'Edit' : 'Add';
  editFeel(`${verb} the recipe “${name}”`, ({ own }) => ({ own: withRecipe(own, name, recipe) }), {
    mergeKey,
  });
}

/** The first edit of a built-in recipe gives the project a copy, which overrides it. */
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
  editFeel(
    'Change the feel settings',
    ({ settings }) => ({ settings: produce(settings, (draft) => void edit(draft)) }),
    { mergeKey },
  );
}

/**
 * Updates the draft from the files on disk. A file with unsaved edits keeps them and their base revision, so that
 * saving it asks before overwriting.
 */
function reconciled(work: FeelWork, view: FeelView): FeelWork {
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
  return { saved, draft };
}

/**
 * Applies changes from disk. The reload can be undone if the designer has edited that file or has the Feel tab open.
 */
export function takeFeelFiles(view: FeelView): void {
  const { work } = useFeel.getState();
  if (!work)
    return useFeel.setState({ work: { saved: view, draft: { own: view.own, settings: view.settings } } });
  const next = reconciled(work, view);
  if (sameData(next, work)) return;
  useFeel.setState({ work: next });
  const changes = changesBetween(work.draft, next.draft);
  const undoable = changes.filter(({ subject }) => showsDockTab('feel') || hasSteps(subject));
  record('Reload feel', undoable, { keepsRedo: true });
}

/** The recipe that the panel shows: the chosen one, or after that was deleted, the first. */
export function shownRecipe(state = useFeel.getState()): string {
  const names = recipeNames(state);
  return names.includes(state.recipe) ? state.recipe : (names[0] ?? '');
}
