// Undo steps that add, delete and rename a level's file. The level may be saved between a step and its undo, so
// they are undone by the opposite request, and not by putting back the file's old bytes.
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { api } from '../host/api.ts';
import { openLevels } from './edits.ts';
import { syncInThisTurn } from './external-changes.ts';
import { newSubject, type Change, type Direction } from './history.ts';
import { putOnStage } from './level-change.ts';
import {
  currentProject,
  documentFor,
  isUnsaved,
  levelName,
  levelsOf,
  setDocumentAside,
  showProject,
  summaryOf,
  useWorkspace,
  type OpenDocument,
} from './workspace.ts';

/** Shared by all the undo steps on one level, so that each finds it under its current file name. */
export interface TrackedLevel {
  file: string;
  readonly subject: string;
  /** Set while the level is deleted: its key in the trash, and its document as it was in the editor. */
  deleted?: { key: string; document: OpenDocument | undefined };
}

const tracked: TrackedLevel[] = [];

export function track(file: string): TrackedLevel {
  const known = tracked.find((level) => level.file === file && !level.deleted);
  if (known) return known;
  tracked.push({ file, subject: newSubject('level file') });
  return tracked.at(-1)!;
}

/** Undefined for a level that was deleted before this launch, or in another window. */
export function deletedAs(key: string): TrackedLevel | undefined {
  return tracked.find(({ deleted }) => deleted?.key === key);
}

/** Shows a level, ignoring failure. The level list already says why one cannot be opened. */
async function showIfReadable(file: string): Promise<void> {
  await openLevels([file]).then(
    () => putOnStage(file),
    () => {},
  );
}

/** Deletes a level. One that had no file is not marked as `deleted`, since there is nothing to restore. */
export async function takeOut(level: TrackedLevel): Promise<void> {
  const { file } = level;
  const before = currentProject();
  const edited = documentFor(file);
  const unsaved = edited && isUnsaved(edited) ? edited.scene : null;
  const { key, project } = await api.deleteLevel(before.root, file, levelName(file), unsaved);
  const wasShown = useWorkspace.getState().currentFile === file;
  if (key !== null) level.deleted = { key, document: documentFor(file) };
  setDocumentAside(file);
  showProject(project);
  const next =
    levelsOf(project)[levelsOf(before).findIndex((other) => other.file === file)] ?? levelsOf(project).at(-1);
  if (wasShown && next) await showIfReadable(next.file);
}

/** Restores a deleted level, with its unsaved edits and their undo steps. */
export async function bringBack(level: TrackedLevel): Promise<void> {
  const { key, document } = level.deleted!;
  const { file, project } = await api.revertDelete(currentProject().root, key);
  Object.assign(level, { file, deleted: undefined });
  showProject(project);
  if (document)
    useWorkspace.setState(({ documents }) => ({ documents: [...documents, { ...document, file }] }));
  await showIfReadable(file);
  // Its props may have changed while it was away.
  await syncInThisTurn();
}

/** A change that adds or deletes a level. `listedAfter` is the direction after which the level is in the project. */
export function presenceChange(level: TrackedLevel, listedAfter: Direction): Change {
  return {
    /** Shares the document's subject, so that skipping this step also drops the edits that need the level. */
    get subject() {
      return (level.deleted ? level.deleted.document : documentFor(level.file))?.key ?? level.subject;
    },
    async write(direction) {
      if (direction === listedAfter && level.deleted) await bringBack(level);
      else if (direction !== listedAfter && !level.deleted) await takeOut(level);
    },
  };
}

/** A level's names: its file's, the one in that file, and the one in the editor, which may be unsaved. */
interface Names {
  file: string;
  saved: string;
  edited: string;
}

function namesOf(file: string): Names {
  return { file, saved: summaryOf(file)?.name ?? file, edited: levelName(file) };
}

interface Renamed {
  file: string;
  before: string;
  after: string;
  project: ProjectView;
}

async function followRename(
  level: TrackedLevel,
  names: Omit<Names, 'file'>,
  renamed: Renamed,
): Promise<void> {
  const { file: old } = level;
  const { file, before, after, project } = renamed;
  const follow = (document: OpenDocument): OpenDocument => ({
    ...document,
    file,
    scene: { ...document.scene, name: names.edited },
    saved: { ...document.saved, name: names.saved },
    // Keep a stale revision, so that the next save still detects an external change.
    revision: document.revision === before ? after : document.revision,
  });
  level.file = file;
  showProject(project);
  useWorkspace.setState(({ documents, currentFile }) => ({
    documents: documents.map((document) => (document.file === old ? follow(document) : document)),
    currentFile: currentFile === old ? file : currentFile,
  }));
  if (useWorkspace.getState().currentFile === file) await api.rememberLevel(project.root, file);
}

/** Renames a level, and returns the change for the history. Returns no change if it already had that name. */
export async function rename(file: string, name: string): Promise<Change[]> {
  const [level, before] = [track(file), namesOf(file)];
  const renamed = await api.renameLevel(currentProject().root, file, name);
  await followRename(level, { saved: name, edited: name }, renamed);
  const after = namesOf(level.file);
  if (before.file === after.file && before.saved === name && before.edited === name) return [];
  const write = async (direction: Direction): Promise<void> => {
    const names = direction === 'undo' ? before : after;
    await followRename(
      level,
      names,
      await api.revertRename(currentProject().root, level.file, names.saved, names.file),
    );
  };
  return [{ subject: newSubject('name'), write }];
}
