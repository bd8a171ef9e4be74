import { plural } from '../model/problem.ts';
import { missingAssetIds, slingshotOf, type Level } from '../model/scene.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import type { Work } from './pool.ts';
import { checkProof, missingForGame, type ProofStatus } from './proof.ts';
import { checkRest } from './rest.ts';
import { solve } from './solve.ts';

export interface Verdict {
  atRest: boolean;
  proof: ProofStatus;
  /** Why the level does not pass, each with what to do about it. Empty when it passes. */
  failures: string[];
  warnings: string[];
}

const PROOF_FAILURES: Record<Exclude<ProofStatus, 'valid'>, string> = {
  none: 'It has no proof. Run Test Winnable.',
  stale: 'Its proof is stale: the level changed after it was won. Run Test Winnable.',
  failed: 'Its proof no longer wins. Run Test Winnable.',
};

export function nameSome(ids: string[]): string {
  return ids.slice(0, 4).join(', ') + (ids.length > 4 ? ` and ${ids.length - 4} more` : '');
}

async function judge(level: Level, work: Work): Promise<{ verdict: Verdict; proofFailure: string | null }> {
  const [rest, proof] = await Promise.all([checkRest(blueprintOf(level), work), checkProof(level, work)]);
  const missing = missingAssetIds(level);
  const failures = [
    ...(missing.length > 0
      ? [`It uses ${plural(missing.length, 'missing prop')}: ${nameSome(missing)}.`]
      : []),
    ...(rest.atRest ? [] : [`It is not at rest (${nameSome(rest.restless)}). Run Settle.`]),
  ];
  const warnings = proof.hashDiffers
    ? ['Its proof still wins, but ends in another state than was recorded.']
    : [];
  const unproved = slingshotOf(level.scene) && proof.status !== 'valid';
  const proofFailure = unproved
    ? (missingForGame(level.scene) ?? PROOF_FAILURES[proof.status as keyof typeof PROOF_FAILURES])
    : null;
  return { verdict: { atRest: rest.atRest, proof: proof.status, failures, warnings }, proofFailure };
}

function failing(verdict: Verdict, failure: string | null): Verdict {
  return failure === null ? verdict : { ...verdict, failures: [...verdict.failures, failure] };
}

/** The gate: the level is whole and at rest and, if it has a slingshot, its proof wins. */
export async function verifyLevel(level: Level, work: Work): Promise<Verdict> {
  const { verdict, proofFailure } = await judge(level, work);
  return failing(verdict, proofFailure);
}

/** The same gate, but it looks for a proof where one is wanted, and returns the level with it. */
export async function proveAndVerify(level: Level, work: Work): Promise<{ level: Level; verdict: Verdict }> {
  const { verdict, proofFailure } = await judge(level, work);
  const unmeasured = verdict.proof === 'valid' && !level.scene.stars;
  if ((proofFailure === null && !unmeasured) || missingForGame(level.scene)) {
    return { level, verdict: failing(verdict, proofFailure) };
  }
  const solution = await solve(level, work);
  if (solution.result === 'idle')
    return { level, verdict: failing(verdict, 'It ends by itself, with no shot fired.') };
  if (solution.result === 'not_found') {
    const failure = `No win found in ${plural(solution.shotsTried, 'shot')}. Make it easier, or win it in PLAY and keep that as the proof.`;
    return { level, verdict: failing(verdict, failure) };
  }
  const scene = { ...level.scene, proof: solution.proof, stars: solution.stars };
  return { level: { ...level, scene }, verdict: { ...verdict, proof: 'valid' } };
}
