import { create } from 'zustand';
import { generateLevel, type Made } from '../../../src-shared/analysis/generate/generate.ts';
import { MAX_SEED, type LevelRequest } from '../../../src-shared/analysis/generate/request.ts';
import type { Progress } from '../../../src-shared/analysis/pool.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { nounsOf } from '../../../src-shared/model/nouns.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { currentProject, useWorkspace } from '../../editor/documents/workspace.ts';
import { pool } from '../../editor/workers/pool.ts';

/** Previews made for each press of a button. */
export const BATCH = 6;

export interface Preview extends Made {
  seed: number;
  added: boolean;
}

/** The previews of one request. They outlast the dialog, so that a second can be picked later. */
export interface Batch {
  request: LevelRequest;
  /** The project, props and tuning that their proofs are valid for. */
  madeFor: Pick<ProjectView, 'root' | 'library' | 'tuning'>;
  previews: Preview[];
  nextSeed: number;
  /** Why the last seed gave no level. */
  failure: string | null;
}

interface GeneratorState {
  batch: Batch | null;
  working: { progress: Progress; left: number } | null;
}

export const useGenerator = create<GeneratorState>(() => ({ batch: null, working: null }));

let running = new AbortController();

function changeBatch(change: (batch: Batch) => Partial<Batch>): void {
  useGenerator.setState(({ batch }) => ({ batch: batch && { ...batch, ...change(batch) } }));
}

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 99_999);
}

export function stopGenerating(): void {
  running.abort();
  useGenerator.setState({ working: null });
}

/** Continues from the next seed. It stops at a seed that gives no level, since the rest would probably fail too. */
export async function generateMore(): Promise<void> {
  stopGenerating();
  const { signal } = (running = new AbortController());
  changeBatch(() => ({ failure: null }));
  try {
    for (let left = BATCH; left > 0; left--) {
      const { request, madeFor, nextSeed: seed } = useGenerator.getState().batch!;
      const onProgress = (progress: Progress): void => {
        if (!signal.aborted) useGenerator.setState({ working: { progress, left } });
      };
      onProgress({ label: 'Starting', share: 0 });
      const kit = { assets: madeFor.library, tuning: madeFor.tuning, nouns: nounsOf(currentProject()) };
      const outcome = await generateLevel({ ...request, seed }, kit, { pool, signal, onProgress });
      if (signal.aborted) return;
      changeBatch(() => ({ nextSeed: seed < MAX_SEED ? seed + 1 : 0 }));
      if (outcome.result === 'unmet') return changeBatch(() => ({ failure: outcome.reason }));
      changeBatch(({ previews }) => ({ previews: [...previews, { ...outcome, seed, added: false }] }));
    }
  } catch (error) {
    if (!signal.aborted) changeBatch(() => ({ failure: messageOf(error) }));
  } finally {
    if (!signal.aborted) stopGenerating();
  }
}

export function generate(request: LevelRequest): Promise<void> {
  const { root, library, tuning } = currentProject();
  const madeFor = { root, library, tuning };
  useGenerator.setState({ batch: { request, madeFor, previews: [], nextSeed: request.seed, failure: null } });
  return generateMore();
}

/** Drops previews that were proved for another project, or for props or tuning that have changed since. */
export function dropOutdatedPreviews(): void {
  const { project } = useWorkspace.getState();
  const madeFor = useGenerator.getState().batch?.madeFor;
  if (!madeFor || (['root', 'library', 'tuning'] as const).every((key) => madeFor[key] === project?.[key]))
    return;
  stopGenerating();
  useGenerator.setState({ batch: null });
}

export function markAdded(seed: number): void {
  changeBatch(({ previews }) => ({
    previews: previews.map((preview) => (preview.seed === seed ? { ...preview, added: true } : preview)),
  }));
}
