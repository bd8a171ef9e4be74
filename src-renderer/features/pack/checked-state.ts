import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { sameForCast } from '../../../src-shared/model/cast-uses.ts';
import type { Scene } from '../../../src-shared/model/scene.ts';
import { castOfFile } from '../../editor/documents/level-cast.ts';
import { projectTuning } from '../../editor/documents/project-tuning.ts';
import { documentFor, isUnsaved, summaryOf, useWorkspace } from '../../editor/documents/workspace.ts';

/** A level's state when it was checked. Unlike a `LevelVersion`, it stays valid when the level is opened. */
export interface CheckedState extends Partial<Pick<ProjectView, 'library'>>, Pick<ProjectView, 'tuning'> {
  file: string;
  /** Undefined for a level that was not open. */
  scene: Scene | undefined;
  revision: string | null | undefined;
}

export function checkedStateOf(file: string): CheckedState {
  const [library, tuning] = [useWorkspace.getState().project?.library, projectTuning()];
  return { file, library, tuning, scene: documentFor(file)?.scene, revision: summaryOf(file)?.revision };
}

/** Opening or saving the level does not count as a change. */
export function hasChanged({ file, library, tuning, scene, revision }: CheckedState): boolean {
  const now = checkedStateOf(file);
  if (now.library !== library || !sameForCast(now.tuning, tuning, castOfFile(file))) return true;
  if (scene) return now.scene !== scene || (now.revision === null) !== (revision === null);
  const document = documentFor(file);
  return now.revision !== revision || (document !== undefined && isUnsaved(document));
}
