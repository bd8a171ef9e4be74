import { create } from 'zustand';
import { fingerprintOf } from '../../src-shared/analysis/fingerprint.ts';
import type { Attempt } from '../../src-shared/analysis/jobs/play.ts';
import { Cancelled, type Progress, type Work } from '../../src-shared/analysis/pool.ts';
import { missingForGame } from '../../src-shared/analysis/proof.ts';
import { applyMoves, settle, type Settlement } from '../../src-shared/analysis/settle.ts';
import {
  adoptWin,
  displacesDesigner,
  solve,
  type Solved,
  type Unsolved,
} from '../../src-shared/analysis/solve.ts';
import type { Level, Scene } from '../../src-shared/model/scene.ts';
import { pool } from '../workers/pool.ts';
import { edit, replacing } from './edits.ts';
import { gestureOver } from './editor.ts';
import { notify } from './notices.ts';
import { currentLevel, currentSelection, useWorkspace } from './workspace.ts';

export type Finding =
  | { kind: 'settled'; settlement: Settlement; selectionOnly: boolean }
  /** `kept` is false while a designer's own proof is in the way. */
  | { kind: 'won'; solution: Solved; kept: boolean }
  | { kind: 'not_won'; solution: Unsolved }
  | { kind: 'no_game'; missing: string };

export interface AnalysisState {
  task: { title: string; progress: Progress; cancel: () => void } | null;
  /** It speaks of one state of the scene, and is shown only while the scene is in that state. */
  finding: (Finding & { scene: Scene }) | null;
}

export const useAnalysis = create<AnalysisState>(() => ({ task: null, finding: null }));

export function dismissFinding(): void {
  useAnalysis.setState({ finding: null });
}

function report(finding: Finding): void {
  useAnalysis.setState({ finding: { ...finding, scene: currentLevel()!.scene } });
}

/** Runs long work on the open level. Null when it was cancelled, or the level changed under it. */
async function runTask<Result>(
  title: string,
  compute: (level: Level, work: Work) => Promise<Result>,
): Promise<Result | null> {
  const level = currentLevel();
  if (!level || useAnalysis.getState().task) return null;
  const { currentFile } = useWorkspace.getState();
  const fingerprint = fingerprintOf(level);
  const controller = new AbortController();
  const cancel = (): void => {
    controller.abort();
    useAnalysis.setState({ task: null });
  };
  const onProgress = (progress: Progress): void => {
    if (!controller.signal.aborted) useAnalysis.setState({ task: { title, progress, cancel } });
  };
  const stopWatching = useWorkspace.subscribe((workspace) => {
    const now = currentLevel(workspace);
    const sameLevel =
      now && workspace.currentFile === currentFile && (now === level || fingerprintOf(now) === fingerprint);
    if (sameLevel || controller.signal.aborted) return;
    cancel();
    notify(`${title} stopped, because the level changed.`);
  });

  dismissFinding();
  onProgress({ label: 'Starting', share: 0 });
  try {
    const result = await compute(level, { pool, signal: controller.signal, onProgress });
    await gestureOver();
    return controller.signal.aborted ? null : result;
  } catch (error) {
    if (error instanceof Cancelled) return null;
    throw error;
  } finally {
    stopWatching();
    // Also stops the other jobs of a batch that failed.
    if (!controller.signal.aborted) cancel();
  }
}

function keepProof({ proof, stars }: Pick<Solved, 'proof' | 'stars'>): void {
  edit('Keep proof', ({ scene }) => void Object.assign(scene, { proof, stars }));
}

export function replaceDesignersProof(solution: Solved): void {
  keepProof(solution);
  report({ kind: 'won', solution, kept: true });
}

async function settleObjects(title: string, only?: string[]): Promise<void> {
  const settlement = await runTask(title, (level, work) => settle(level, work, only));
  if (!settlement) return;
  const { scene } = currentLevel()!;
  const moved = applyMoves(scene, settlement.moved).objects.filter(
    (object, index) => object !== scene.objects[index],
  );
  edit(title, replacing(moved));
  report({ kind: 'settled', settlement, selectionOnly: only !== undefined });
}

export function settleLevel(): Promise<void> {
  return settleObjects('Settle');
}

export function settleSelection(): Promise<void> {
  return settleObjects('Settle the selection', currentSelection());
}

export async function testWinnable(): Promise<void> {
  const missing = missingForGame(currentLevel()!.scene);
  if (missing) return report({ kind: 'no_game', missing });
  const solution = await runTask('Test Winnable', solve);
  if (!solution) return;
  if (solution.result === 'not_found') return report({ kind: 'not_won', solution });
  const kept = !displacesDesigner(currentLevel()!, solution);
  if (kept) keepProof(solution);
  report({ kind: 'won', solution, kept });
}

export async function keepOwnWin(win: Attempt): Promise<void> {
  const measured = await runTask('Keeping your win', (level, work) => adoptWin(level, win, work));
  if (!measured) return;
  keepProof(measured);
  notify("Your win is now the level's proof.");
}
