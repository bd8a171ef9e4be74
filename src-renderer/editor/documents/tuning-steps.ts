// The undo steps that change tuning.json, with what they must do to the rest of the project.
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { proofFreshness } from '../../../src-shared/analysis/proof.ts';
import type { SwapManner } from '../../../src-shared/api/cast.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { sceneWithSwap, type CastSwap } from '../../../src-shared/model/cast-edits.ts';
import type { CastRef } from '../../../src-shared/model/cast-uses.ts';
import { ARTWORK_FILE, TUNING_FILE, WORDS_FILE } from '../../../src-shared/model/file-names.ts';
import { nameSome } from '../../../src-shared/model/naming.ts';
import type { Level, Scene } from '../../../src-shared/model/scene.ts';
import type { TuningChange } from '../../../src-shared/model/tuning-changes.ts';
import { notify } from '../../ui/notices.ts';
import { api } from '../host/api.ts';
import { chooseTool } from '../tools/tool-state.ts';
import { openLevels } from './edits.ts';
import { syncInThisTurn } from './external-changes.ts';
import { trackFiles } from './file-steps.ts';
import { record } from './history.ts';
import { castOfFile } from './level-cast.ts';
import { mendLevels } from './mend-levels.ts';
import { writeInTurn } from './undo.ts';
import {
  currentProject,
  levelIn,
  levelName,
  levelsOf,
  showProject,
  summaryOf,
  useWorkspace,
} from './workspace.ts';

export interface TuningStep {
  label: string;
  mergeKey: symbol;
  /** Brings what an undo or a redo has changed into view. */
  reveal?: () => void;
}

export const tuningStep = (label: string): TuningStep => ({ label, mergeKey: Symbol(label) });

async function mendOrSay(...args: Parameters<typeof mendLevels>): Promise<void> {
  const names = (await mendLevels(...args)).map((file) => `“${levelName(file)}”`);
  if (names.length > 0)
    notify(`${nameSome(names)} changed too, but could not be saved. Save all says why.`, 'error');
}

/** A proof that went stale only by a value that its level does not use gets the fingerprint that leaves that out. */
function restamped(before: Level, after: Level): Scene {
  const { scene } = after;
  if (proofFreshness(after) !== 'stale' || proofFreshness(before) !== 'current') return scene;
  const fingerprint = fingerprintOf(after);
  return fingerprint === fingerprintOf(before)
    ? { ...scene, proof: { ...scene.proof!, fingerprint } }
    : scene;
}

async function keepProofsCurrent(step: TuningStep, before: ProjectView): Promise<void> {
  // Only a change to a built-in material or pig was ever hashed without being used.
  if (!(before.tuning.materials ?? before.tuning.pigs)) return;
  const spoiled = levelsOf(before).filter(
    ({ file, hasBroadProof }) => hasBroadProof && summaryOf(file)?.proof === 'stale',
  );
  await openLevels(spoiled.map(({ file }) => file));
  const files = useWorkspace.getState().documents.map(({ file }) => file);
  await mendOrSay(files, step, (scene, document) => {
    const level = { ...levelIn(currentProject(), document), scene };
    return restamped({ ...level, tuning: before.tuning }, level);
  });
  if (spoiled.length > 0) await syncInThisTurn();
}

/** As `changeTuning`, for a caller that is already running in the write queue. */
export async function changeTuningInThisTurn(step: TuningStep, changes: TuningChange[]): Promise<void> {
  const before = currentProject();
  const tracked = await trackFiles(
    { kind: 'settings', files: [TUNING_FILE], reveal: step.reveal },
    async ({ root }) => showProject(await api.changeTuning(root, changes)),
  ).catch(async (error: unknown) => {
    // Another program may have changed the file.
    await syncInThisTurn();
    throw error;
  });
  record(step.label, tracked.changes, step);
  if (tracked.changes.length > 0) await keepProofsCurrent(step, before);
}

/** Writes to disk at once, as one undo step. */
export function changeTuning(step: TuningStep, changes: TuningChange[]): Promise<void> {
  return writeInTurn(() => changeTuningInThisTurn(step, changes));
}

/** The levels that use the entry, in the editor or in their files. */
export function levelsUsing({ group, id }: CastRef, workspace = useWorkspace.getState()): string[] {
  const hasIt = (cast: CastRef[] = []): boolean => cast.some((ref) => ref.group === group && ref.id === id);
  const listed = [...(workspace.project ? levelsOf(workspace.project) : []), ...workspace.documents];
  return [...new Set(listed.map(({ file }) => file))].filter(
    (file) => hasIt(castOfFile(file, workspace)) || hasIt(summaryOf(file, workspace)?.cast),
  );
}

/** Renames, deletes or replaces an entry throughout the project, as one undo step. */
export function swapEntry(step: TuningStep, swap: CastSwap, manner: SwapManner): Promise<void> {
  return writeInTurn(async () => {
    await syncInThisTurn();
    const levels = levelsUsing(swap);
    await openLevels(levels);
    const inLibrary = await api.libraryUses(currentProject().root, swap);
    const files = [TUNING_FILE, ARTWORK_FILE, WORDS_FILE, ...inLibrary.map(({ file }) => file)];
    const { changes } = await trackFiles({ kind: 'settings', files }, ({ root }) =>
      api.swapEntry(root, swap, manner),
    );
    record(step.label, changes, step);
    // What is ready to be placed may name the entry.
    chooseTool('select');
    await mendOrSay(levels, step, (scene) => sceneWithSwap(scene, swap));
    await syncInThisTurn();
  });
}
