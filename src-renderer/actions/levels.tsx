import type { LevelSummary, ProjectView } from '../../src-shared/api.ts';
import { createScene } from '../../src-shared/model/create.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { askName } from '../dialogs/NameDialog.tsx';
import { api } from '../host/api.ts';
import { newId } from '../state/edits.ts';
import { documentFor, isUnsaved, showDocument, updateDocument, useWorkspace } from '../state/workspace.ts';
import { ask } from '../ui/dialogs.tsx';
import { attempt } from './attempt.tsx';
import { inTurn } from './saving.tsx';

function openProject(): ProjectView {
  return useWorkspace.getState().project!;
}

export function levelsOf(project: ProjectView): LevelSummary[] {
  return project.episodes.flatMap(({ levels }) => levels);
}

function nameOf(file: string): string {
  return (
    documentFor(file)?.scene.name ??
    levelsOf(openProject()).find((level) => level.file === file)?.name ??
    file
  );
}

let lastAskedFor: string | null = null;

/** The level on the stage stays there if this one cannot be opened. */
export async function showLevel(file: string): Promise<void> {
  lastAskedFor = file;
  const { root } = openProject();
  const known = documentFor(file);
  if (known) useWorkspace.setState({ currentFile: file });
  await attempt(`“${nameOf(file)}” could not be opened`, async () => {
    const opened = await api.openLevel(root, file);
    if (lastAskedFor !== file || openProject().root !== root) return;
    const document = documentFor(file);
    if (!document || (document.revision !== opened.revision && !isUnsaved(document)))
      showDocument(file, opened);
  });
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
  };
  await attempt('The level could not be renamed', () => inTurn(rename));
}

export async function deleteLevel(file: string): Promise<void> {
  const document = documentFor(file);
  const answer = await ask({
    title: `Delete “${nameOf(file)}”?`,
    body: `Its file leaves the project, and a copy goes to Topple's data folder.${document && isUnsaved(document) ? ' Its unsaved edits will be lost.' : ''}`,
    answers: [{ answer: 'delete', label: 'Delete', look: 'danger' }],
  });
  if (answer === null) return;
  await attempt('The level could not be deleted', async () => {
    const index = levelsOf(openProject()).findIndex((level) => level.file === file);
    const project = await inTurn(() => api.deleteLevel(openProject().root, file));
    const wasOpen = useWorkspace.getState().currentFile === file;
    useWorkspace.setState(({ documents, currentFile }) => ({
      project,
      documents: documents.filter((other) => other.file !== file),
      currentFile: wasOpen ? null : currentFile,
    }));
    const next = levelsOf(project)[index] ?? levelsOf(project).at(-1);
    if (wasOpen && next && !next.error) await showLevel(next.file);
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
