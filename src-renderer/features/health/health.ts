import { create } from 'zustand';
import { diagnose } from '../../../src-shared/analysis/diagnose.ts';
import { missingForGame } from '../../../src-shared/analysis/proof.ts';
import type { Review } from '../../../src-shared/analysis/review.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { isForegroundBusy } from '../../editor/background/affordable.ts';
import { follow } from '../../editor/background/follow.ts';
import { useAnalysis } from '../../editor/background/task.ts';
import { waitForIdle } from '../../editor/background/wait-for-idle.ts';
import { currentCastFault } from '../../editor/documents/level-cast.ts';
import { currentDocument, currentLevel, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { usePreferences } from '../../editor/preferences.ts';
import { reviewLevel } from '../../editor/workers/background.ts';
import { warmUpWorkers } from '../../editor/workers/pool.ts';
import { disposeAll, type Dispose } from '../../ui/dispose.ts';

/** The review of the open level. After an edit it is kept until the next one begins, so that badges do not flicker. */
export interface Health extends Review {
  /** The state of the level that was reviewed. */
  level: Level | null;
}

const UNKNOWN: Health = {
  level: null,
  atRest: null,
  proof: null,
  idle: null,
  win: null,
  diagnoses: [],
  complete: false,
};

export const useHealth = create<Health>(() => UNKNOWN);

/**
 * The debounce time for background work. It grows with the level, since sending a large one to a worker takes frames.
 */
export function quietMsFor({ scene }: Level): number {
  return 200 + scene.objects.length / 5;
}

/** Warming up the workers uses every core for a moment, so it waits until the designer has clearly paused. */
const WARM_UP_AFTER_MS = 2000;

function levelWantingProof(): Level | undefined {
  const { level, proof } = useHealth.getState();
  const idle = level === currentLevel() && !isForegroundBusy();
  const isWanted = proof !== 'valid' || usePreferences.getState().liveVerdict;
  return idle && proof !== null && isWanted ? level : undefined;
}

/** Keeps `useHealth` up to date with the open level, in the background. */
export function watchHealth(): Dispose {
  return disposeAll(
    useWorkspace.subscribe((now, before) => {
      if (now.currentFile !== before.currentFile) useHealth.setState(UNKNOWN);
      else if (currentDocument(now)?.scene.proof !== currentDocument(before)?.scene.proof)
        useHealth.setState({ proof: null, win: null, complete: false });
    }),
    follow({
      stores: [useWorkspace],
      subject: () => (currentCastFault() === null ? currentLevel() : undefined),
      quietMs: quietMsFor,
      work: (level, signal) =>
        reviewLevel(level, signal, (review) => useHealth.setState({ ...review, level })),
    }),
    follow({
      stores: [useWorkspace],
      subject: () => (currentCastFault() === null ? undefined : currentLevel()),
      quietMs: quietMsFor,
      work: async (level) => useHealth.setState({ ...UNKNOWN, diagnoses: diagnose(level), level }),
    }),
    follow({
      stores: [useWorkspace, useHealth, useAnalysis, usePlay],
      subject: levelWantingProof,
      quietMs: () => WARM_UP_AFTER_MS,
      work: async (level, signal) => {
        if (missingForGame(level)) return;
        await waitForIdle(WARM_UP_AFTER_MS, signal);
        if (!signal.aborted) warmUpWorkers();
      },
    }),
  );
}
