import { create } from 'zustand';
import { fingerprintOf } from '../../src-shared/analysis/fingerprint.ts';
import type { Attempt } from '../../src-shared/analysis/jobs/play.ts';
import { pacedProgress } from '../../src-shared/analysis/paced-progress.ts';
import { Cancelled, type Progress, type Work } from '../../src-shared/analysis/pool.ts';
import { missingForGame, proofFrom } from '../../src-shared/analysis/proof.ts';
import { applyMoves, settle, type Settlement } from '../../src-shared/analysis/settle.ts';
import {
  adoptWin,
  DEFAULT_BUDGET,
  displacesDesigner,
  solve,
  type Solution,
  type Solved,
  type Unsolved,
} from '../../src-shared/analysis/solve.ts';
import type { Level, Scene } from '../../src-shared/model/scene.ts';
import { pool } from '../workers/pool.ts';
import { edit, replacing } from './edits.ts';
import { gestureOver } from './editor.ts';
import type { Recipe } from './history.ts';
import { measureOpenLevel } from './measurements.ts';
import { notify } from './notices.ts';
import { currentLevel, currentSelection, useWorkspace } from './workspace.ts';

export type Finding =
  | { kind: 'settled'; settlement: Settlement; selectionOnly: boolean }
  /** `kept` is false while a designer's own proof is in the way. */
  | { kind: 'won'; solution: Solved; kept: boolean }
  | { kind: 'not_won'; solution: Unsolved }
  | { kind: 'no_game'; missing: string };

export interface AnalysisState {
  task: { title: string; progress: Progress; cancel: () => void; firstWin?: Attempt } | null;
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

/** Shows long work on the stage, with a button that cancels it. `end` also stops any jobs that are left. */
export function beginTask(title: string): {
  work: Required<Work> & { signal: AbortSignal };
  end: () => void;
} {
  const controller = new AbortController();
  const { signal } = controller;
  const end = (): void => {
    if (signal.aborted) return;
    controller.abort();
    useAnalysis.setState({ task: null });
  };
  const onProgress = pacedProgress(
    (progress) => useAnalysis.setState(({ task }) => ({ task: { ...task, title, progress, cancel: end } })),
    signal,
  );
  dismissFinding();
  onProgress({ label: 'Starting', share: 0 });
  return { work: { pool, signal, onProgress }, end };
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
  const { work, end } = beginTask(title);
  const stopWatching = useWorkspace.subscribe((workspace) => {
    const now = currentLevel(workspace);
    const sameLevel =
      now && workspace.currentFile === currentFile && (now === level || fingerprintOf(now) === fingerprint);
    if (sameLevel || work.signal.aborted) return;
    end();
    notify(`${title} stopped, because the level changed.`);
  });

  try {
    const result = await compute(level, work);
    await gestureOver();
    return work.signal.aborted ? null : result;
  } catch (error) {
    if (error instanceof Cancelled) return null;
    throw error;
  } finally {
    stopWatching();
    end();
  }
}

export function keepingProof({ proof, stars }: Pick<Solved, 'proof' | 'stars'>): Recipe {
  return ({ scene }) => void Object.assign(scene, { proof, stars });
}

function keepProof(proved: Pick<Solved, 'proof' | 'stars'> & Partial<Solved>): void {
  edit('Keep proof', keepingProof(proved));
  void measureOpenLevel(proved.forgiveness);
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

function solveAloud(level: Level, work: Work): Promise<Solution> {
  return solve(level, work, DEFAULT_BUDGET, (firstWin) => {
    if (!work.signal?.aborted) useAnalysis.setState(({ task }) => ({ task: task && { ...task, firstWin } }));
  });
}

async function proveWith(compute: typeof solveAloud): Promise<void> {
  const missing = missingForGame(currentLevel()!.scene);
  if (missing) return report({ kind: 'no_game', missing });
  const solution = await runTask('Test Winnable', compute);
  if (!solution) return;
  if (solution.result === 'not_found') return report({ kind: 'not_won', solution });
  const kept = !displacesDesigner(currentLevel()!, solution);
  if (kept) keepProof(solution);
  report({ kind: 'won', solution, kept });
}

export function testWinnable(): Promise<void> {
  return proveWith(solveAloud);
}

/** Ends the search for a better score. The win is replayed and measured as an earlier proof would be. */
export function keepFirstWin(win: Attempt): Promise<void> {
  useAnalysis.getState().task?.cancel();
  return proveWith((level, work) =>
    solve(
      { ...level, scene: { ...level.scene, proof: proofFrom(win, level, 'bot'), stars: undefined } },
      work,
    ),
  );
}

export async function keepOwnWin(win: Attempt): Promise<void> {
  const measured = await runTask('Keeping your win', (level, work) => adoptWin(level, win, work));
  if (!measured) return;
  keepProof(measured);
  notify("Your win is now the level's proof.");
}
