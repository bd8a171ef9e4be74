import type { ProjectView } from '../../src-shared/api.ts';
import { createScene } from '../../src-shared/model/create.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { askName } from '../dialogs/NameDialog.tsx';
import { api } from '../host/api.ts';
import { newId } from '../state/edits.ts';
import {
  addDocument,
  closeDocument,
  documentFor,
  levelsOf,
  updateDocument,
  useWorkspace,
} from '../state/workspace.ts';
import { inTurn } from '../state/write-queue.ts';
import { attempt } from './attempt.tsx';
import { offerToResolve } from './conflicts.tsx';

function openProject(): ProjectView {
  return useWorkspace.getState().project!;
}

export function nameOf(file: string): string {
  return (
    documentFor(file)?.scene.name ??
    levelsOf(openProject()).find((level) => level.file === file)?.name ??
    file
  );
}

let lastAskedFor: string | null = null;

/** The level on the stage stays there if this one cannot be opened. One with a merge conflict offers Resolve. */
export async function showLevel(file: string): Promise<void> {
  lastAskedFor = file;
  const { root } = openProject();
  try {
    const opened = documentFor(file) ? null : await api.openLevel(root, file);
    if (lastAskedFor !== file || openProject().root !== root) return;
    if (opened && !documentFor(file)) addDocument(file, opened);
    useWorkspace.setState({ currentFile: file });
    await api.rememberLevel(root, file);
  } catch (error) {
    if (await offerToResolve(`“${nameOf(file)}” could not be opened`, error, root)) await showLevel(file);
  }
}

async function add(scene: Scene, after: string | null): Promise<void> {
  const { file, project } = await api.addLevel(openProject().root, scene, after);
  useWorkspace.setState({ project });
  await showLevel(file);
}

export async function newLevel(): Promise<void> {
  const name = await askName('New level', 'Create', `Level ${levelsOf(openProject()).length + 1}`);
  if (name !== null)
    await attempt('The level could not be created', () => add(createScene(name, newId), null));
}

/** Copies the level as it is in the editor, unsaved edits included. */
export async function duplicateLevel(file: string): Promise<void> {
  await attempt('The level could not be duplicated', async () => {
    const { scene } = documentFor(file) ?? (await api.openLevel(openProject().root, file));
    await add({ ...scene, name: `${scene.name} copy` }, file);
  });
}

/** Takes effect on disk at once, and leaves any unsaved edits unsaved. */
export async function renameLevel(file: string): Promise<void> {
  const name = await askName('Rename level', 'Rename', nameOf(file));
  if (name === null) return;
  const rename = async (): Promise<void> => {
    const { file: renamed, before, after, project } = await api.renameLevel(openProject().root, file, name);
    updateDocument(file, ({ scene, saved, revision }) => ({
      scene: { ...scene, name },
      saved: { ...saved, name },
      // If the file had changed outside, the next save must still find that out.
      revision: revision === before ? after : revision,
    }));
    useWorkspace.setState(({ documents, currentFile }) => ({
      project,
      documents: documents.map((document) =>
        document.file === file ? { ...document, file: renamed } : document,
      ),
      currentFile: currentFile === file ? renamed : currentFile,
    }));
    if (useWorkspace.getState().currentFile === renamed) await api.rememberLevel(project.root, renamed);
  };
  await attempt('The level could not be renamed', () => inTurn(rename));
}

/** For a level with unsaved edits that was taken off the list outside. */
export async function relistLevel(file: string): Promise<void> {
  await attempt('The level could not be added back', async () => {
    const relisted = await api.relistLevel(openProject().root, file, documentFor(file)!.scene);
    closeDocument(file);
    useWorkspace.setState({ project: relisted.project });
    await showLevel(relisted.file);
  });
}

export async function moveLevel(file: string, episode: number, index: number): Promise<void> {
  await attempt('The level could not be moved', async () => {
    useWorkspace.setState({ project: await api.moveLevel(openProject().root, file, episode, index) });
  });
}

/** One place up or down, into the next episode at either end. Null at the very top or bottom. */
export function neighbouringPlace(
  { episodes }: ProjectView,
  file: string,
  direction: 1 | -1,
): [episode: number, index: number] | null {
  const episode = episodes.findIndex(({ levels }) => levels.some((level) => level.file === file));
  const levels = episodes[episode]?.levels ?? [];
  const index = levels.findIndex((level) => level.file === file) + direction;
  if (levels[index]) return [episode, index];
  const next = episode < 0 ? undefined : episodes[episode + direction];
  return next ? [episode + direction, direction > 0 ? 0 : next.levels.length] : null;
}
