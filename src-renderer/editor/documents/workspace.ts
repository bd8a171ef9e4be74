import { create } from 'zustand';
import type { OpenedLevel } from '../../../src-shared/api/levels.ts';
import type { LevelSummary, ProjectView } from '../../../src-shared/api/project-view.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import type { Problem } from '../../../src-shared/model/problem.ts';
import type { Assets, Level, Scene, SceneObject } from '../../../src-shared/model/scene.ts';
import { memoLast } from '../memo.ts';
import { forget, newSubject } from './history.ts';
import type { Editable } from './scene-patches.ts';

/** An external change to a level's file that the editor could not apply automatically. */
export type ExternalChange =
  /** `base` is the version that the unsaved edits were made to, where that is known. */
  | { kind: 'changed'; opened: OpenedLevel; base: Scene | undefined }
  | { kind: 'broken'; problem: Problem }
  | { kind: 'removed' };

export interface OpenDocument extends Editable, Omit<OpenedLevel, 'scene'> {
  /** The document's subject in the history. It survives renames of the file. */
  key: string;
  file: string;
  /** The scene as it is on disk. */
  saved: Scene;
  outside: ExternalChange | null;
  /** The level before another program's change was loaded, until the designer has reviewed that. */
  reloadedFrom?: Pick<OpenedLevel, 'scene' | 'assets'> | undefined;
}

export interface Workspace {
  /** Counts the times that the project's folder has moved, which changes its root but keeps its edits. */
  moves: number;
  project: ProjectView | null;
  /** Why `project` could not be brought up to date. */
  projectProblem: Problem | null;
  /** Every level opened in this project, so that edits outlast a switch of level. */
  documents: OpenDocument[];
  currentFile: string | null;
}

export const useWorkspace = create<Workspace>(() => ({
  moves: 0,
  project: null,
  projectProblem: null,
  documents: [],
  currentFile: null,
}));

/** Call only while a project is open. */
export function currentProject(): ProjectView {
  return useWorkspace.getState().project!;
}

/** True when the stage has gone to another level, or to none. */
export function levelSwitched(now: Workspace, before: Workspace): boolean {
  return now.currentFile !== before.currentFile || now.project?.root !== before.project?.root;
}

export function documentFor(
  file: string | null,
  workspace = useWorkspace.getState(),
): OpenDocument | undefined {
  return workspace.documents.find((document) => document.file === file);
}

export function currentDocument(workspace = useWorkspace.getState()): OpenDocument | undefined {
  return documentFor(workspace.currentFile, workspace);
}

export function updateDocument(
  file: string | null,
  change: (document: OpenDocument) => Partial<OpenDocument>,
): void {
  useWorkspace.setState(({ documents }) => ({
    documents: documents.map((document) =>
      document.file === file ? { ...document, ...change(document) } : document,
    ),
  }));
}

/** Drops a level's undo steps, which are valid only for the document that they were made in. */
function forgetEdits(file: string): void {
  const document = documentFor(file);
  if (document) forget(document.key);
}

export function addDocument(file: string, opened: OpenedLevel): void {
  forgetEdits(file);
  const document: OpenDocument = {
    ...opened,
    key: newSubject('level'),
    file,
    saved: opened.scene,
    outside: null,
    selection: [],
  };
  useWorkspace.setState(({ documents }) => ({
    documents: [...documents.filter((other) => other.file !== file), document],
  }));
}

export function closeDocument(file: string): void {
  forgetEdits(file);
  setDocumentAside(file);
}

/** Closes a level and keeps its steps, for a deletion that can be undone. */
export function setDocumentAside(file: string): void {
  useWorkspace.setState(({ documents, currentFile }) => ({
    documents: documents.filter((document) => document.file !== file),
    currentFile: currentFile === file ? null : currentFile,
  }));
}

/** Applies main's response to a change of the list or the tuning. Library changes are left for `syncWithDisk`. */
export function showProject(view: ProjectView): void {
  const { project } = useWorkspace.getState();
  if (project?.root !== view.root) return;
  const tuning = sameData(view.tuning, project.tuning) ? project.tuning : view.tuning;
  useWorkspace.setState({ project: { ...view, library: project.library, tuning } });
}

export function levelsOf(project: ProjectView): LevelSummary[] {
  return project.episodes.flatMap(({ levels }) => levels);
}

const compared = new WeakMap<Scene, { saved: Scene; differs: boolean }>();

/** Compares content, so that undoing back to the saved level is clean, and an edit made during a save is not. */
export function isUnsaved({ scene, saved }: OpenDocument): boolean {
  if (compared.get(scene)?.saved !== saved) compared.set(scene, { saved, differs: !sameData(scene, saved) });
  return compared.get(scene)!.differs;
}

export function unsavedDocuments(): OpenDocument[] {
  return useWorkspace.getState().documents.filter(isUnsaved);
}

const merged = new WeakMap<Assets, { library: Assets; inlined: Assets | undefined; assets: Assets }>();
const levels = new WeakMap<Scene, Level>();

/** `inlined` may hold props that were pasted in after the level was opened. */
function mergedAssets(library: Assets, inlined: Assets | undefined, own: Assets): Assets {
  const known = merged.get(own);
  if (known?.library !== library || known.inlined !== inlined)
    merged.set(own, { library, inlined, assets: { ...library, ...inlined, ...own } });
  return merged.get(own)!.assets;
}

/** Memoised: returns the same object until the scene, its props, the tuning or the nouns change. */
export function levelIn(
  { library, tuning, nouns }: ProjectView,
  { scene, assets: own }: Pick<OpenedLevel, 'scene' | 'assets'>,
): Level {
  const assets = mergedAssets(library, scene.assets, own);
  const known = levels.get(scene);
  if (known?.assets !== assets || known.tuning !== tuning || !sameData(known.nouns, nouns))
    levels.set(scene, { scene, assets, tuning, ...(nouns && { nouns }) });
  return levels.get(scene)!;
}

export function currentLevel(workspace = useWorkspace.getState()): Level | undefined {
  const { project } = workspace;
  const document = currentDocument(workspace);
  return project && document ? levelIn(project, document) : undefined;
}

const NOTHING: never[] = [];

const pick = memoLast((objects: SceneObject[], selection: string[]): SceneObject[] => {
  const ids = new Set(selection);
  return objects.filter((object) => ids.has(object.stage_object_id));
});

/** In draw order. */
export function selectedObjects(workspace = useWorkspace.getState()): SceneObject[] {
  const document = currentDocument(workspace);
  return document ? pick(document.scene.objects, document.selection) : NOTHING;
}

export function currentSelection(workspace = useWorkspace.getState()): string[] {
  return currentDocument(workspace)?.selection ?? NOTHING;
}

const summariesOf = memoLast(
  (project: ProjectView) => new Map(levelsOf(project).map((level) => [level.file, level])),
);

export function summaryOf(file: string, { project } = useWorkspace.getState()): LevelSummary | undefined {
  return project ? summariesOf(project).get(file) : undefined;
}

/** The level's name, including any unsaved change to it. */
export function levelName(file: string, workspace = useWorkspace.getState()): string {
  return documentFor(file, workspace)?.scene.name ?? summaryOf(file, workspace)?.name ?? file;
}

/** True for another project, and false for the same one in another folder. */
export function projectSwitched(now: Workspace, before: Workspace): boolean {
  return now.project?.root !== before.project?.root && now.moves === before.moves;
}
