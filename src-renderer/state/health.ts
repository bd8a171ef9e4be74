import { create } from 'zustand';
import { diagnose, type Diagnosis } from '../../src-shared/analysis/diagnose.ts';
import { fingerprintOf } from '../../src-shared/analysis/fingerprint.ts';
import {
  checkProof,
  missingForGame,
  proofFreshness,
  type ProofStatus,
} from '../../src-shared/analysis/proof.ts';
import { checkRest } from '../../src-shared/analysis/rest.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { pool, warmUpWorkers } from '../workers/pool.ts';
import { currentLevel, useWorkspace } from './workspace.ts';

/** How the open level stands with the export gate. Null while that is being found out. */
export interface Health {
  atRest: boolean | null;
  proof: ProofStatus | null;
  diagnoses: Diagnosis[];
}

export const useHealth = create<Health>(() => ({ atRest: null, proof: null, diagnoses: [] }));

/** A pause in editing this long starts the checks. */
const QUIET_MS = 200;

/** Keeps `useHealth` true of the open level, in the background. */
export function watchHealth(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let checking = new AbortController();
  let watched: Level | undefined;
  let lastRest: { fingerprint: string; atRest: boolean } | undefined;

  const check = async (level: Level, signal: AbortSignal): Promise<void> => {
    const fingerprint = fingerprintOf(level);
    const freshness = proofFreshness(level);
    const known = lastRest?.fingerprint === fingerprint ? lastRest.atRest : null;
    useHealth.setState({
      diagnoses: diagnose(level),
      atRest: known,
      ...(freshness !== 'current' && { proof: freshness }),
    });
    useHealth.setState({ proof: (await checkProof(level, { pool, signal })).status });
    lastRest = {
      fingerprint,
      atRest: known ?? (await checkRest(blueprintOf(level), { pool, signal })).atRest,
    };
    useHealth.setState({ atRest: lastRest.atRest });
    if (freshness !== 'current' && !missingForGame(level.scene)) warmUpWorkers();
  };

  useWorkspace.subscribe((workspace, before) => {
    const level = currentLevel(workspace);
    if (level === watched) return;
    if (workspace.currentFile !== before.currentFile || level?.scene.proof !== watched?.scene.proof)
      useHealth.setState({ proof: null });
    if (workspace.currentFile !== before.currentFile) useHealth.setState({ atRest: null, diagnoses: [] });
    watched = level;
    checking.abort();
    checking = new AbortController();
    const { signal } = checking;
    clearTimeout(timer);
    // A check that fails leaves its answer unknown; Settle and Test Winnable report the cause.
    if (level) timer = setTimeout(() => void check(level, signal).catch(() => {}), QUIET_MS);
  });
}
