import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { MANIFEST_FILE } from '../../../src-shared/model/file-names.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { Scene } from '../../../src-shared/model/scene.ts';
import { attempt } from '../../editor/attempt.tsx';
import { changeFiles } from '../../editor/documents/file-steps.ts';
import { record } from '../../editor/documents/history.ts';
import { episodeOf, episodeRef, revealLevel } from '../../editor/documents/level-list.ts';
import { presenceChange, rename, track } from '../../editor/documents/level-steps.ts';
import { writeInTurn } from '../../editor/documents/undo.ts';
import {
  addDocument,
  closeDocument,
  currentProject,
  documentFor,
  levelName,
  levelsOf,
  showProject,
  useWorkspace,
} from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { finishTerrain } from '../../objects/terrain/index.ts';
import { askName } from '../../ui/NameDialog.tsx';
import { offerToResolve } from '../merging/index.ts';

let lastAskedFor: string | null = null;

/**
 * Opens and shows a level. If that fails, the current level stays, and a merge conflict gets an offer to resolve it.
 */
export async function showLevel(file: string): Promise<void> {
  lastAskedFor = file;
  const { root } = currentProject();
  try {
    const opened = documentFor(file) ? null : await api.openLevel(root, file);
    if (lastAskedFor !== file || currentProject().root !== root) return;
    if (opened && !documentFor(file)) addDocument(file, opened);
    if (file !== useWorkspace.getState().currentFile) finishTerrain();
    useWorkspace.setState({ currentFile: file });
    await api.rememberLevel(root, file);
  } catch (error) {
    if (await offerToResolve(`“${levelName(file)}” could not be opened`, error, root)) await showLevel(file);
  }
}

/**
 * Writes levels.json straight to disk, as one undo step. Changes are queued, so each sees the previous one's result.
 */
export async function changeList(
  label: string,
  change: (project: ProjectView) => Promise<ProjectView>,
  reveal?: () => void,
): Promise<boolean> {
  const changed = await attempt('The list of levels could not be changed', () =>
    changeFiles(label, { kind: 'list', files: [MANIFEST_FILE], reveal }, async (project) => {
      showProject(await change(project));
      return true;
    }),
  );
  return changed ?? false;
}

/** Makes one undo step of levels that have just come into the project. */
export function recordAddedLevels(label: string, files: string[]): void {
  record(
    label,
    files.map((file) => presenceChange(track(file), 'redo')),
  );
}

/** Writes a new level and opens it. It goes after the level `after`, or else at the end of the episode or the pack. */
export async function addLevel(scene: Scene, after: string | null, episode?: number): Promise<void> {
  const added = await writeInTurn(async () => {
    const { file, project } = await api.addLevel(currentProject().root, scene, after);
    showProject(project);
    recordAddedLevels(`Add the level “${scene.name}”`, [file]);
    if (episode !== undefined && episodeOf(project, file) !== episode)
      showProject(
        await api.moveLevel(project.root, file, episode, project.episodes[episode]?.levels.length ?? 0),
      );
    return file;
  });
  await showLevel(added);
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
  const label = `Rename “${levelName(file)}” to “${name}”`;
  await attempt('The level could not be renamed', () =>
    writeInTurn(async () => record(label, await rename(file, name))),
  );
}

/** Adds back a level with unsaved edits that another program removed from the list. */
export async function relistLevel(file: string): Promise<void> {
  await attempt('The level could not be added back', async () => {
    const { scene } = documentFor(file)!;
    const added = await writeInTurn(async () => {
      const relisted = await api.relistLevel(currentProject().root, file, scene);
      closeDocument(file);
      showProject(relisted.project);
      recordAddedLevels(`Add back the level “${scene.name}”`, [relisted.file]);
      return relisted.file;
    });
    await showLevel(added);
  });
}

function changeLevelEntry(
  label: string,
  file: string,
  change: (project: ProjectView) => Promise<ProjectView>,
): Promise<boolean> {
  return changeList(label, change, () => revealLevel(file));
}

export async function moveLevel(file: string, episode: number, index: number): Promise<void> {
  await changeLevelEntry(`Move the level “${levelName(file)}”`, file, ({ root }) =>
    api.moveLevel(root, file, episode, index),
  );
}

export async function shiftLevel(file: string, direction: 1 | -1): Promise<void> {
  await changeLevelEntry(`Move the level “${levelName(file)}”`, file, async (project) => {
    const place = neighbouringPlace(project, file, direction);
    return place ? api.moveLevel(project.root, file, ...place) : project;
  });
  revealLevel(file);
}

/** One level by its name, and more by their number. */
export function nameLevels(files: string[]): string {
  return files.length === 1 ? `“${levelName(files[0]!)}”` : plural(files.length, 'level');
}

export async function setDrafts(files: string[], draft: boolean): Promise<void> {
  const state = draft ? (files.length === 1 ? 'a draft' : 'drafts') : 'part of the pack';
  await changeLevelEntry(`Make ${nameLevels(files)} ${state}`, files[0]!, ({ root }) =>
    api.setDrafts(root, files, draft),
  );
}

export async function moveLevels(files: string[], episode: number): Promise<void> {
  await changeLevelEntry(`Move ${nameLevels(files)}`, files[0]!, (project) =>
    api.moveLevels(project.root, files, episodeRef(project, episode)!),
  );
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
