import type { ProjectView } from '../../src-shared/api/project-view.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { askName } from '../dialogs/NameDialog.tsx';
import { api } from '../host/api.ts';
import { episodeOf, revealLevel } from '../state/level-list.ts';
import {
  addDocument,
  closeDocument,
  currentProject,
  documentFor,
  levelName,
  levelsOf,
  showProject,
  updateDocument,
  useWorkspace,
} from '../state/workspace.ts';
import { inTurn } from '../host/write-queue.ts';
import { attempt } from './attempt.tsx';
import { offerToResolve } from './conflicts.tsx';

let lastAskedFor: string | null = null;

/** The level on the stage stays there if this one cannot be opened. One with a merge conflict offers Resolve. */
export async function showLevel(file: string): Promise<void> {
  lastAskedFor = file;
  const { root } = currentProject();
  try {
    const opened = documentFor(file) ? null : await api.openLevel(root, file);
    if (lastAskedFor !== file || currentProject().root !== root) return;
    if (opened && !documentFor(file)) addDocument(file, opened);
    useWorkspace.setState({ currentFile: file });
    await api.rememberLevel(root, file);
  } catch (error) {
    if (await offerToResolve(`“${levelName(file)}” could not be opened`, error, root)) await showLevel(file);
  }
}

/** Changes run in turn, each on the list as the one before it left it. */
export async function changeList(
  failureTitle: string,
  change: (project: ProjectView) => Promise<ProjectView>,
): Promise<void> {
  await attempt(failureTitle, () => inTurn(async () => showProject(await change(currentProject()))));
}

/** Writes it and opens it. It goes after a level, or else at the end of the episode or the pack. */
export async function addLevel(scene: Scene, after: string | null, episode?: number): Promise<void> {
  const { file, project } = await api.addLevel(currentProject().root, scene, after);
  showProject(project);
  if (episode !== undefined && episodeOf(project, file) !== episode)
    await moveLevel(file, episode, project.episodes[episode]?.levels.length ?? 0);
  await showLevel(file);
}

/** Copies the level as it is in the editor, unsaved edits included. */
export async function duplicateLevel(file: string): Promise<void> {
  await attempt('The level could not be duplicated', async () => {
    const { scene } = documentFor(file) ?? (await api.openLevel(currentProject().root, file));
    await addLevel({ ...scene, name: `${scene.name} copy` }, file);
  });
}

/** Takes effect on disk at once, and leaves any unsaved edits unsaved. */
export async function renameLevel(file: string): Promise<void> {
  const name = await askName('Rename level', 'Rename', levelName(file));
  if (name === null) return;
  const rename = async (): Promise<void> => {
    const {
      file: renamed,
      before,
      after,
      project,
    } = await api.renameLevel(currentProject().root, file, name);
    updateDocument(file, ({ scene, saved, revision }) => ({
      scene: { ...scene, name },
      saved: { ...saved, name },
      // If the file had changed outside, the next save must still find that out.
      revision: revision === before ? after : revision,
    }));
    showProject(project);
    useWorkspace.setState(({ documents, currentFile }) => ({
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
    const relisted = await api.relistLevel(currentProject().root, file, documentFor(file)!.scene);
    closeDocument(file);
    showProject(relisted.project);
    await showLevel(relisted.file);
  });
}

export async function moveLevel(file: string, episode: number, index: number): Promise<void> {
  await changeList('The level could not be moved', ({ root }) => api.moveLevel(root, file, episode, index));
}

export async function shiftLevel(file: string, direction: 1 | -1): Promise<void> {
  await changeList('The level could not be moved', async (project) => {
    const place = neighbouringPlace(project, file, direction);
    return place ? api.moveLevel(project.root, file, ...place) : project;
  });
  revealLevel(file);
}

export async function setDraft(file: string, draft: boolean): Promise<void> {
  await changeList('The level could not be changed', ({ root }) => api.setDraft(root, file, draft));
}

/** The nearest level before or after the one on the stage that can be opened. */
export function neighbouringLevel(direction: 1 | -1): string | undefined {
  const { project, currentFile } = useWorkspace.getState();
  const levels = project ? levelsOf(project).filter(({ file, error }) => !error || file === currentFile) : [];
  return levels[levels.findIndex(({ file }) => file === currentFile) + direction]?.file;
}

/** One place up or down, into the next episode at either end. Null at the very top or bottom. */
export function neighbouringPlace(
  project: ProjectView,
  file: string,
  direction: 1 | -1,
): [episode: number, index: number] | null {
  const { episodes } = project;
  const episode = episodeOf(project, file);
  const levels = episodes[episode]?.levels ?? [];
  const index = levels.findIndex((level) => level.file === file) + direction;
  if (levels[index]) return [episode, index];
  const next = episode < 0 ? undefined : episodes[episode + direction];
  return next ? [episode + direction, direction > 0 ? 0 : next.levels.length] : null;
}
