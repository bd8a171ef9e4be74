import { create } from 'zustand';
import type { DifficultyMetrics } from '../../../src-shared/analysis/difficulty.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { liveVerdict } from '../../../src-shared/analysis/live-verdict.ts';
import { JobPool } from '../../../src-shared/analysis/pool.ts';
import { proofFreshness } from '../../../src-shared/analysis/proof.ts';
import { withWin } from '../../../src-shared/analysis/stars.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import type { Level, Proof } from '../../../src-shared/model/scene.ts';
import { isForegroundBusy } from '../../editor/background/affordable.ts';
import { follow } from '../../editor/background/follow.ts';
import {
  liveVerdictOf,
  rememberVerdict,
  useLiveVerdicts,
  verdictKeyOf,
} from '../../editor/background/live-verdicts.ts';
import { useAnalysis } from '../../editor/background/task.ts';
import { currentCastFault } from '../../editor/documents/level-cast.ts';
import {
  currentDocument,
  currentLevel,
  currentProject,
  useWorkspace,
} from '../../editor/documents/workspace.ts';
import { memoLast } from '../../editor/memo.ts';
import { usePlay } from '../../editor/play-state.ts';
import { usePreferences } from '../../editor/preferences.ts';
import { gestureOver } from '../../editor/tools/tool-state.ts';
import { pool } from '../../editor/workers/pool.ts';
import { disposeAll, type Dispose } from '../../ui/dispose.ts';
import { useHealth } from '../health/index.ts';
import { keepMeasurement, measurementOf, recallMeasurements, useMeasurements } from './measurements.ts';

/** Starts no job during a drag, and never has more in the shared pool than can run, so that nothing queues behind it. */
const patientPool = new JobPool(
  Array.from({ length: pool.size }, () => async (name, input) => {
    await gestureOver();
    return pool.run(name, input as never);
  }),
);

/** Milliseconds. An edit on its own is judged at once. In a run of them, as from a held arrow key, only the last is. */
const RUN = { within: 300, quiet: 100 };

let lastChange = -Infinity;

function quietMs(): number {
  const since = performance.now() - lastChange;
  lastChange = performance.now();
  return since < RUN.within ? RUN.quiet : 0;
}

/** By document, the last win that was found for it. */
const lastWins = new Map<string, Proof>();

/** The proofs that were saved before the bot had improved on them. */
export const roughProofs = new WeakSet<Proof>();

/** The open level's figures, from its live verdict or else from its proof. */
export function figuresOf(level: Level): DifficultyMetrics | undefined {
  const verdict = liveVerdictOf(level);
  const measured = verdict?.result === 'won' ? verdict.figures : undefined;
  const known = measured ?? measurementOf(level);
  return typeof known === 'object' ? known : undefined;
}

export const freshnessFor = memoLast(proofFreshness);

/** The key of the open level, while its verdict is still to be found. */
export function pendingKey(): string | undefined {
  const level = currentLevel();
  const key = level && currentCastFault() === null && !isForegroundBusy() ? verdictKeyOf(level) : undefined;
  if (!level || key === undefined || liveVerdictOf(level)?.complete) return undefined;
  const { proof } = level.scene;
  const health = useHealth.getState();
  const fails = health.level === level && health.proof === 'failed';
  const isMeasured =
    typeof measurementOf(level) === 'object' || useMeasurements.getState().measuring !== null;
  return proof && isMeasured && !fails && !roughProofs.has(proof) && freshnessFor(level) === 'current'
    ? undefined
    : key;
}

async function findVerdict(_key: string, signal: AbortSignal): Promise<void> {
  const [level, { key }, { root }] = [currentLevel()!, currentDocument()!, currentProject()];
  const { proof } = level.scene;
  const earlier = { lastWin: lastWins.get(key), isRough: proof && roughProofs.has(proof) };
  void recallMeasurements(root);
  try {
    for await (const verdict of liveVerdict(level, earlier, { pool: patientPool, signal })) {
      if (signal.aborted) return;
      if (verdict.result === 'won' && verdict.win) lastWins.set(key, verdict.win.proof);
      rememberVerdict(level, verdict);
      if (verdict.result === 'won' && verdict.win && verdict.figures)
        void keepMeasurement(root, { ...level, scene: withWin(level.scene, verdict.win) }, verdict.figures);
    }
  } catch (error) {
    // Test Winnable meets the same failure, and reports its cause.
    if (!signal.aborted)
      rememberVerdict(level, { result: 'unknown', ...liveVerdictOf(level), complete: true });
    throw error;
  }
}

interface Measured {
  fingerprint: string;
  figures: DifficultyMetrics;
}

/** By document, the last two states of its physical content that were measured. */
export const useTrails = create<Record<string, { latest: Measured; before?: Measured | undefined }>>(
  () => ({}),
);

export const fingerprintFor = memoLast(fingerprintOf);

function noteFigures(): void {
  const level = currentLevel();
  const figures =
    level && verdictKeyOf(level) !== undefined && currentCastFault() === null && figuresOf(level);
  if (!figures) return;
  const [{ key }, fingerprint] = [currentDocument()!, fingerprintFor(level)];
  const trail = useTrails.getState()[key];
  const isSameState = trail?.latest.fingerprint === fingerprint;
  if (isSameState && sameData(trail.latest.figures, figures)) return;
  useTrails.setState({
    [key]: { latest: { fingerprint, figures }, before: isSameState ? trail.before : trail?.latest },
  });
}

let watchers = 0;

/** False in an editor with no window, where no verdict is on its way. */
export const isWatchingVerdict = (): boolean => watchers > 0;

/** Keeps a verdict on the open level, in the background. */
export function watchVerdict(): Dispose {
  const sources = [useWorkspace, useLiveVerdicts, useMeasurements, usePreferences];
  watchers++;
  noteFigures();
  return disposeAll(
    () => watchers--,
    ...sources.map((store) => store.subscribe(noteFigures)),
    follow({
      stores: [...sources, useAnalysis, usePlay, useHealth],
      subject: pendingKey,
      quietMs,
      work: findVerdict,
    }),
  );
}
