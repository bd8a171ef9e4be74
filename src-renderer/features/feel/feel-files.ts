import type { FeelView } from '../../../src-shared/api/feel.ts';
import { findRecipe } from '../../../src-shared/feel/book.ts';
import { FEEL_FILE, recipeFile } from '../../../src-shared/model/file-names.ts';
import { endStep } from '../../editor/documents/history.ts';
import { projectSwitched, useWorkspace } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { inTurn } from '../../editor/host/write-queue.ts';
import { disposeAll, type Dispose } from '../../ui/dispose.ts';
import { saveOrAsk } from '../saving/index.ts';
import { changedRecipes, takeFeelFiles, unsavedFeelFiles, useFeel, withRecipe } from './feel-state.ts';

const currentRoot = (): string | undefined => useWorkspace.getState().project?.root;

async function refresh(root: string): Promise<void> {
  // It fails only where the project itself cannot be read, which the Problems panel reports.
  const view = await api.viewFeel(root).catch(() => null);
  if (view && currentRoot() === root) takeFeelFiles(view);
}

/** Resolves once the open project's recipes have been read. */
export async function readFeel(): Promise<void> {
  const root = currentRoot();
  if (root !== undefined) await inTurn(() => refresh(root));
}

/** Reloads the recipes whenever the project is refreshed. */
export function watchFeel(): Dispose {
  return disposeAll(
    useWorkspace.subscribe((now, before) => {
      if (projectSwitched(now, before)) useFeel.setState({ work: null });
      if (now.project && now.project !== before.project) void readFeel();
    }),
    // A file with unsaved edits ignores changes on disk, so reload it when those edits are undone.
    useFeel.subscribe((now, before) => {
      if (unsavedFeelFiles(now).length < unsavedFeelFiles(before).length) void readFeel();
    }),
  );
}

function markSaved(
  file: string,
  revision: string | null,
  change: (saved: FeelView) => Partial<FeelView>,
): void {
  const { work } = useFeel.getState();
  if (!work) return;
  const revisions = { ...work.saved.revisions, [file]: revision ?? '' };
  endStep();
  useFeel.setState({
    work: { ...work, saved: { ...work.saved, ...change(work.saved), revisions } },
  });
}

async function write(file: string, overwrite: boolean): Promise<void> {
  const [root, { work }] = [currentRoot(), useFeel.getState()];
  if (!root || !work) return;
  const { saved, draft } = work;
  const expected = overwrite ? null : (saved.revisions[file] ?? '');
  if (file === FEEL_FILE) {
    const { settings } = draft;
    return markSaved(file, await api.saveFeelSettings(root, settings, expected), () => ({ settings }));
  }
  const name = changedRecipes(saved, draft).find((each) => recipeFile(each) === file);
  if (name === undefined) return;
  const recipe = findRecipe(draft.own, name);
  const revision = await (recipe
    ? api.saveRecipe(root, name, recipe, expected)
    : api.deleteRecipe(root, name));
  markSaved(file, revision, ({ own }) => ({ own: withRecipe(own, name, recipe) }));
}

/** True once every changed recipe, and the settings, are on disk. */
export async function saveFeel(): Promise<boolean> {
  for (const file of unsavedFeelFiles())
    if (!(await saveOrAsk(file, (overwrite) => write(file, overwrite)))) return false;
  return true;
}
