import { levelAmong, recheckProofs } from '../../src-shared/analysis/merge-levels.ts';
import { checkProof, type ProofStatus } from '../../src-shared/analysis/proof.ts';
import type { ConflictView } from '../../src-shared/api/conflicts.ts';
import type { Side, Versions } from '../../src-shared/model/merge-versions.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { SCENE } from '../documents/formats.ts';
import { mergeFile } from '../documents/merge.ts';
import { saveDocument } from '../documents/store.ts';
import { withWorkers } from '../workers/thread-pool.ts';
import { surroundingsOf } from './merge-surroundings.ts';
import type { Project } from './project.ts';

/** The questions to ask about a conflicted file, and a function that applies the answers. */
export interface Resolution extends Omit<ConflictView, 'revision' | 'labels'> {
  /** Returns the new status of the level's proof. */
  apply: (choices: Record<string, Side>) => Promise<ProofStatus>;
}

/** Merges three versions of a level into `file`, which was read at `revision`. */
export async function sceneResolution(
  project: Project,
  file: string,
  revision: string,
  scenes: Versions<Scene>,
): Promise<Resolution> {
  const { surroundings, isWhole } = await surroundingsOf(project.root, scenes);
  const { merged, conflicts } = mergeFile(SCENE, scenes, {}, { surroundings });
  return {
    subject: `“${merged.name}”`,
    conflicts,
    scenes: { ours: scenes.ours, theirs: scenes.theirs },
    apply: (choices) =>
      withWorkers(1, async (pool) => {
        const level = levelAmong(surroundings, mergeFile(SCENE, scenes, choices, { surroundings }).merged);
        const scene = isWhole ? await recheckProofs(level, scenes, { pool }) : level.scene;
        await saveDocument(SCENE, await project.pathOf(file), scene, revision);
        return isWhole ? (await checkProof({ ...level, scene }, { pool })).status : 'none';
      }),
  };
}
