import { create } from 'zustand';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import type { IdleReport } from '../../../src-shared/analysis/idle.ts';
import type { Attempt } from '../../../src-shared/analysis/jobs/play.ts';
import type { NoWinReport } from '../../../src-shared/analysis/no-win.ts';
import { pacedProgress } from '../../../src-shared/analysis/paced-progress.ts';
import { Cancelled, type Progress, type Work } from '../../../src-shared/analysis/pool.ts';
import type { Settlement } from '../../../src-shared/analysis/settle.ts';
import type { Solved, Unsolved } from '../../../src-shared/analysis/solve.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { notify } from '../../ui/notices.ts';
import { currentCastFault } from '../documents/level-cast.ts';
import { currentLevel, useWorkspace } from '../documents/workspace.ts';
import { memoLast } from '../memo.ts';
import { usePlay } from '../play-state.ts';
import { gestureOver } from '../tools/tool-state.ts';
import { pool } from '../workers/pool.ts';

export type Finding =
  /** `idle` is given for a level at rest that has rules, stickmen or responses. */
  | { kind: 'settled'; settlement: Settlement; selectionOnly: boolean; idle: IdleReport | null }
  /** `kept` is false while the win has not been stored because it would replace a designer's own proof. */
  | { kind: 'won'; solution: Solved; kept: boolean }
  | { kind: 'not_won'; solution: Unsolved; why: NoWinReport }
  | { kind: 'ends_by_itself'; idle: IdleReport }
  | { kind: 'no_game'; missing: string };

export interface AnalysisState {
  task: { title: string; progress: Progress; cancel: () => void; firstWin?: Attempt } | null;
  /** The result applies to one state of the level, and is shown only while the level is in that state. */
  finding: (Finding & { level: Level }) | null;
}

export const useAnalysis = create<AnalysisState>(() => ({ task: null, finding: null }));

export function dismissFinding(): void {
  useAnalysis.setState({ finding: null });
}

export function showFinding(finding: Finding): void {
  useAnalysis.setState({ finding: { ...finding, level: currentLevel()! } });
}

const playAlike = memoLast((a: Level, b: Level) => a === b || fingerprintOf(a) === fingerprintOf(b));

/** The finding, unless the level has been edited since, or its props or the tuning make it play differently. */
export function findingOn(
  level: Level | undefined,
  finding = useAnalysis.getState().finding,
): AnalysisState['finding'] {
  if (!level || finding?.level.scene !== level.scene || currentCastFault() !== null) return null;
  return playAlike(finding.level, level) ? finding : null;
}

/** The finding that is currently shown on a card. */
export function useShownFinding(): AnalysisState['finding'] {
  const finding = useAnalysis((analysis) => analysis.finding);
  const holds = useWorkspace((workspace) => findingOn(currentLevel(workspace), finding) !== null);
  const editing = usePlay((play) => play.mode === 'edit');
  return holds && editing ? finding : null;
}

/** Shows a progress card with a Cancel button. `end` removes it and cancels any remaining jobs. */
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

/** Runs a long analysis of the open level. Returns null if it was cancelled, or the level changed meanwhile. */
export async function runTask<Result>(
  title: string,
  compute: (level: Level, work: Work) => Promise<Result>,
): Promise<Result | null> {
  const level = currentLevel();
  if (!level || useAnalysis.getState().task) return null;
  const fault = currentCastFault();
  if (fault !== null) {
    notify(`${title} did not start. ${fault}`, 'error');
    return null;
  }
  const { currentFile } = useWorkspace.getState();
  const fingerprint = fingerprintOf(level);
  const { work, end } = beginTask(title);
  const stopWatching = useWorkspace.subscribe((workspace) => {
    const now = currentLevel(workspace);
    const sameLevel =
      now && workspace.currentFile === currentFile && (now === level || fingerprintOf(now) === fingerprint);
    if ((sameLevel && currentCastFault(workspace) === null) || work.signal.aborted) return;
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

export const canAnalyse = (): boolean => currentLevel() !== undefined && useAnalysis.getState().task === null;
