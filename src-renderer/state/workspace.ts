import { create } from 'zustand';
import type { OpenedLevel, ProjectView } from '../../src-shared/api.ts';
import { sameData } from '../../src-shared/model/json.ts';
import type { Assets, Level, Scene, SceneObject } from '../../src-shared/model/scene.ts';
import type { Timeline } from './history.ts';
import { memoLast } from './memo.ts';

export interface OpenDocument extends Timeline, Omit<OpenedLevel, 'scene'> {
  file: string;
  /** The scene as it is on disk. */
  saved: Scene;
}

export interface Workspace {
  project: ProjectView | null;
  /** Every level opened in this project, so that edits and undo history outlast a switch of level. */
  documents: OpenDocument[];
  currentFile: string | null;
}

export const useWorkspace = create<Workspace>(() => ({ project: null, documents: [], currentFile: null }));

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

export function showDocument(file: string, opened: OpenedLevel): void {
  const document: OpenDocument = {
    ...opened,
    file,
    saved: opened.scene,
    selection: [],
    past: [],
    future: [],
  };
  useWorkspace.setState(({ documents }) => ({
    documents: [...documents.filter((other) => other.file !== file), document],
    currentFile: file,
  }));
}

/** By content, so that undoing back to the saved level is clean and an edit made during a save is not. */
export function isUnsaved({ scene, saved }: OpenDocument): boolean {
  return !sameData(scene, saved);
}

export function unsavedDocuments(): OpenDocument[] {
  return useWorkspace.getState().documents.filter(isUnsaved);
}

const mergedAssets = memoLast((library: Assets, own: Assets): Assets => ({ ...library, ...own }));
const levelFrom = memoLast((scene: Scene, assets: Assets, tuning: Level['tuning']): Level => ({
  scene,
  assets,
  tuning,
}));

/** The same object for as long as nothing in it changes. */
export function currentLevel(workspace = useWorkspace.getState()): Level | undefined {
  const { project } = workspace;
  const document = currentDocument(workspace);
  if (!project || !document) return undefined;
  return levelFrom(document.scene, mergedAssets(project.library, document.assets), project.tuning);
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
