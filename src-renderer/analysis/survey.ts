import { create } from 'zustand';
import type { Diagnosis } from '../../src-shared/analysis/diagnose.ts';
import type { Review } from '../../src-shared/analysis/review.ts';
import type { ProjectView } from '../../src-shared/api/project-view.ts';
import { reviewLevel } from '../workers/background.ts';
import { isForegroundBusy, MAX_FORESEEN } from './affordable.ts';
import { useAnalysis } from './task.ts';
import { editionOf, loadEdition, type Edition } from './editions.ts';
import { follow } from './follow.ts';
import { useHealth, type Health } from './health.ts';
import { memoLast } from '../state/memo.ts';
import { usePlay } from '../state/play.ts';
import { currentLevel, levelsOf, useWorkspace } from '../state/workspace.ts';

/** An answer is null where the check failed. */
export interface Standing extends Pick<Review, 'atRest' | 'proof'> {
  /** The worst that is wrong with its score or its stars. */
  figures: Diagnosis['severity'] | null;
}

export function standingFrom({ atRest, proof, diagnoses }: Review): Standing {
  const faults = diagnoses.filter(({ kind }) => kind === 'figures');
  const worst = faults.find(({ severity }) => severity === 'error') ?? faults[0];
  return { atRest, proof, figures: worst?.severity ?? null };
}

/** What was last found for each level, by file. */
export const useSurvey = create<ReadonlyMap<string, Standing & { edition: Edition }>>(() => new Map());

function record(file: string, edition: Edition, standing: Standing): void {
  useSurvey.setState((found) => new Map(found).set(file, { edition, ...standing }), true);
}

/** The level on the stage is checked whatever its size; the others, only up to a limit. */
export function surveyedEdition(file: string, workspace = useWorkspace.getState()): Edition | undefined {
  const edition = editionOf(file, workspace);
  return edition && 'scene' in edition && edition.scene.objects.length > MAX_FORESEEN ? undefined : edition;
}

/** The rows around the open level are the ones in view. */
const nearestFirst = memoLast((project: ProjectView, currentFile: string | null): string[] => {
  const files = levelsOf(project).map(({ file }) => file);
  const at = files.indexOf(currentFile ?? '');
  return [...files.keys()].sort((a, b) => Math.abs(a - at) - Math.abs(b - at)).map((index) => files[index]!);
});

function nextStale(): { file: string; edition: Edition } | undefined {
  const { project, currentFile } = useWorkspace.getState();
  for (const file of project ? nearestFirst(project, currentFile) : []) {
    const edition = file === currentFile ? undefined : surveyedEdition(file);
    if (edition && useSurvey.getState().get(file)?.edition !== edition) return { file, edition };
  }
  return undefined;
}

async function survey(file: string, edition: Edition, signal: AbortSignal): Promise<void> {
  let standing: Standing = { atRest: null, proof: null, figures: null };
  try {
    await reviewLevel(
      await loadEdition(edition, signal),
      signal,
      (review) => (standing = standingFrom(review)),
    );
  } finally {
    if (!signal.aborted) record(file, edition, standing);
  }
}

/** Checks a level at once, unless it is known as it is. */
export async function standingOf(file: string, signal: AbortSignal): Promise<Standing | undefined> {
  const edition = editionOf(file);
  if (edition && useSurvey.getState().get(file)?.edition !== edition) await survey(file, edition, signal);
  return useSurvey.getState().get(file);
}

function adoptHealth(health: Health): void {
  const { level, complete } = health;
  if (level === currentLevel() && complete)
    record(useWorkspace.getState().currentFile!, level, standingFrom(health));
}

function startSurveying(): () => void {
  const stops = [
    useHealth.subscribe(adoptHealth),
    follow({
      stores: [useWorkspace, useSurvey, useAnalysis, usePlay],
      subject: () => (isForegroundBusy() ? undefined : nextStale()?.edition),
      quietMs: () => 0,
      work: (edition, signal) => survey(nextStale()!.file, edition, signal),
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

let watchers = 0;
let stopSurveying: () => void;

/**
 * Checks the levels that are not on the stage, one at a time and only when stale, for as long as any panel shows
 * them. Returns a way to stop.
 */
export function keepSurveying(): () => void {
  if (watchers++ === 0) stopSurveying = startSurveying();
  return () => {
    if (--watchers === 0) stopSurveying();
  };
}
