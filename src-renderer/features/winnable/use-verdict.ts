import type { DifficultyMetrics } from '../../../src-shared/analysis/difficulty.ts';
import type { LiveVerdict } from '../../../src-shared/analysis/live-verdict.ts';
import {
  liveVerdictOf,
  savesLiveWin,
  useLiveVerdicts,
  verdictKeyOf,
} from '../../editor/background/live-verdicts.ts';
import { useAnalysis } from '../../editor/background/task.ts';
import { currentCastFault } from '../../editor/documents/level-cast.ts';
import { currentDocument, currentLevel, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { usePreferences } from '../../editor/preferences.ts';
import { figuresOf, fingerprintFor, pendingKey, useTrails } from './live.ts';
import { useMeasurements } from './measurements.ts';

export interface ShownVerdict {
  verdict: LiveVerdict | undefined;
  /** More is on its way. */
  isPending: boolean;
  /** Saving the level will make the live win its proof. */
  isKeptOnSave: boolean;
  figures: DifficultyMetrics | undefined;
  /** Those of the last other state of the level that was measured. */
  before: DifficultyMetrics | undefined;
}

/** The live verdict on the open level. Null while that is switched off, or the level gets none. */
export function useVerdict(): ShownVerdict | null {
  const level = useWorkspace(currentLevel);
  const document = useWorkspace(currentDocument);
  const trail = useTrails((trails) => document && trails[document.key]);
  // What follows reads these stores too.
  useLiveVerdicts();
  useMeasurements(({ known }) => known);
  usePreferences(({ liveVerdict }) => liveVerdict);
  useAnalysis(({ task }) => task === null);
  usePlay(({ mode }) => mode);
  if (!level || !document || currentCastFault() !== null || verdictKeyOf(level) === undefined) return null;
  const before = trail?.latest.fingerprint === fingerprintFor(level) ? trail.before : trail?.latest;
  return {
    verdict: liveVerdictOf(level),
    isPending: pendingKey() !== undefined,
    isKeptOnSave: savesLiveWin(document.file),
    figures: figuresOf(level),
    before: before?.figures,
  };
}
