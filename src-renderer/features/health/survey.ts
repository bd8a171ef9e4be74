import { create } from 'zustand';
import type { Diagnosis } from '../../../src-shared/analysis/diagnose.ts';
import type { Review } from '../../../src-shared/analysis/review.ts';
import type { LevelSummary, ProjectView } from '../../../src-shared/api/project-view.ts';
import { isForegroundBusy, MAX_BACKGROUND_OBJECTS } from '../../editor/background/affordable.ts';
import { follow } from '../../editor/background/follow.ts';
import { useAnalysis } from '../../editor/background/task.ts';
import { currentLevel, levelsOf, useWorkspace } from '../../editor/documents/workspace.ts';
import { memoLast } from '../../editor/memo.ts';
import { usePlay } from '../../editor/play-state.ts';
import { reviewLevel } from '../../editor/workers/background.ts';
import { useHealth, type Health } from './health.ts';
import { loadVersion, versionOf, type LevelVersion } from './level-versions.ts';

/** An answer is null where the check failed. */
export interface LevelHealth extends Pick<Review, 'atRest' | 'proof'> {
  /** The worst severity among the problems with its stored score or stars. */
  figures: Diagnosis['severity'] | null;
}

export function healthFrom({ atRest, proof, diagnoses }: Review): LevelHealth {
  const faults = diagnoses.filter(({ kind }) => kind === 'figures');
  const worst = faults.find(({ severity }) => severity === 'error') ?? faults[0];
  return { atRest, proof, figures: worst?.severity ?? null };
}

/** What was last found for each level, by file. */
export const useSurvey = create<ReadonlyMap<string, LevelHealth & { version: LevelVersion }>>(
  () => new Map(),
);

function record(file: string, version: LevelVersion, result: LevelHealth): void {
  useSurvey.setState((found) => new Map(found).set(file, { version, ...result }), true);
}

/** Whether a level is known to have something that would fail an export. */
export function isTroubled(
  { file, error, missingAssets, isGame, proof }: LevelSummary,
  survey = useSurvey.getState(),
): boolean {
  if (error || missingAssets.length > 0) return true;
  const found = survey.get(file);
  if (!found || found.version !== versionOf(file)) return isGame && proof !== 'current';
  return found.atRest === false || found.figures === 'error' || (isGame && found.proof !== 'valid');
}

/** The level on the stage is checked whatever its size; the others, only up to a limit. */
export function surveyedVersion(file: string, workspace = useWorkspace.getState()): LevelVersion | undefined {
  const version = versionOf(file, workspace);
  return version && 'scene' in version && version.scene.objects.length > MAX_BACKGROUND_OBJECTS
    ? undefined
    : version;
}

/** Orders levels by distance from the open one, since the rows near it are the ones in view. */
const nearestFirst = memoLast((project: ProjectView, currentFile: string | null): string[] => {
  const files = levelsOf(project).map(({ file }) => file);
  const at = files.indexOf(currentFile ?? '');
  return [...files.keys()].sort((a, b) => Math.abs(a - at) - Math.abs(b - at)).map((index) => files[index]!);
});

function nextStale(): { file: string; version: LevelVersion } | undefined {
  const { project, currentFile } = useWorkspace.getState();
  for (const file of project ? nearestFirst(project, currentFile) : []) {
    const version = file === currentFile ? undefined : surveyedVersion(file);
    if (version && useSurvey.getState().get(file)?.version !== version) return { file, version };
  }
  return undefined;
}

async function survey(file: string, version: LevelVersion, signal: AbortSignal): Promise<void> {
  let result: LevelHealth = { atRest: null, proof: null, figures: null };
  try {
    await reviewLevel(await loadVersion(version, signal), signal, (review) => (result = healthFrom(review)));
  } finally {
    if (!signal.aborted) record(file, version, result);
  }
}

/** Checks a level now, unless the result for its current version is cached. */
export async function healthOf(file: string, signal: AbortSignal): Promise<LevelHealth | undefined> {
  const version = versionOf(file);
  if (version && useSurvey.getState().get(file)?.version !== version) await survey(file, version, signal);
  return useSurvey.getState().get(file);
}

function adoptHealth(health: Health): void {
  const { level, complete } = health;
  if (level === currentLevel() && complete)
    record(useWorkspace.getState().currentFile!, level, healthFrom(health));
}

function startSurveying(): () => void {
  const stops = [
    useHealth.subscribe(adoptHealth),
    follow({
      stores: [useWorkspace, useSurvey, useAnalysis, usePlay],
      subject: () => (isForegroundBusy() ? undefined : nextStale()?.version),
      quietMs: () => 0,
      work: (version, signal) => survey(nextStale()!.file, version, signal),
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

let watchers = 0;
let stopSurveying: () => void;

/**
 * Checks the stale levels that are not on the stage, one at a time, while any panel shows them. Returns a function that
 * ends this caller's interest.
 */
export function keepSurveying(): () => void {
  if (watchers++ === 0) stopSurveying = startSurveying();
  return () => {
    if (--watchers === 0) stopSurveying();
  };
}
