import { create } from 'zustand';
import { measure, type Measurement } from '../../../src-shared/analysis/difficulty.ts';
import { pacedProgress } from '../../../src-shared/analysis/paced-progress.ts';
import { Cancelled, type Progress } from '../../../src-shared/analysis/pool.ts';
import { proofFreshness } from '../../../src-shared/analysis/proof.ts';
import { storedFigures } from '../../../src-shared/analysis/stored-figures.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { basisFor } from '../../editor/background/live-verdicts.ts';
import { currentLevel, currentProject, useWorkspace } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { pool } from '../../editor/workers/pool.ts';

interface Measurements {
  /** Keyed by `basisOf`, so that none can be shown for a level that has changed since. */
  known: ReadonlyMap<string, Measurement>;
  measuring: { basis: string; progress: Progress } | null;
}

export const useMeasurements = create<Measurements>(() => ({ known: new Map(), measuring: null }));

/** What has been measured here, or else what is saved with the level's proof. */
export function measurementOf(level: Level): Measurement | undefined {
  const basis = basisFor(level);
  return useMeasurements.getState().known.get(basis) ?? storedFigures(level, basis);
}

function learn(entries: [string, Measurement][]): void {
  useMeasurements.setState(({ known }) => ({ known: new Map([...known, ...entries]) }));
}

let recalled: { root: string; done: Promise<void> } | undefined;

/** Reads what earlier launches measured, once for each project. Whatever cannot be read is measured again. */
export function recallMeasurements(root: string): Promise<void> {
  if (recalled?.root !== root) recalled = { root, done: api.measurements(root).then(learn, () => {}) };
  return recalled.done;
}

export async function keepMeasurement(root: string, level: Level, measurement: Measurement): Promise<void> {
  learn([[basisFor(level), measurement]]);
  await api.keepMeasurement(root, basisFor(level), measurement).catch(() => {});
}

let measuring = new AbortController();

/** Measures the open level using its proof, which must win. It blocks nothing, and stops if the level changes. */
export async function measureOpenLevel(forgiveness?: number): Promise<void> {
  const level = currentLevel()!;
  const { root } = currentProject();
  const basis = basisFor(level);
  if (proofFreshness(level) !== 'current') return;
  if (typeof measurementOf(level) === 'object' || useMeasurements.getState().measuring?.basis === basis)
    return;
  measuring.abort();
  const controller = (measuring = new AbortController());
  const { signal } = controller;
  const onProgress = pacedProgress(
    (progress) => useMeasurements.setState({ measuring: { basis, progress } }),
    signal,
  );
  const stopWatching = useWorkspace.subscribe((workspace) => {
    const now = currentLevel(workspace);
    if (!now || basisFor(now) !== basis) controller.abort();
  });
  onProgress({ label: 'Measuring how hard it is', share: 0 });
  try {
    await keepMeasurement(
      root,
      level,
      await measure(level, { proof: level.scene.proof!, forgiveness }, { pool, signal, onProgress }),
    );
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  } finally {
    stopWatching();
    controller.abort();
    if (measuring === controller) useMeasurements.setState({ measuring: null });
  }
}
