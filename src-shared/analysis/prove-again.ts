import type { Level, Scene } from '../model/scene.ts';
import type { Work } from './pool.ts';
import { missingForGame, proofFreshness, type ProofStatus } from './proof.ts';
import { applyMoves, settle } from './settle.ts';
import { displacesDesigner, solve } from './solve.ts';
import { withWin } from './stars.ts';

/** Units. If Settle moves anything further than this, something has come down. */
const FALLEN = 20;

export interface ProvedAgain {
  scene: Scene;
  atRest: boolean;
  proof: ProofStatus;
  /** What the designer should look at. Each is a whole sentence. */
  warnings: string[];
}

/** Settle and then Test Winnable, for a level that was edited in bulk. A designer's proof is never replaced. */
export async function proveAgain(edited: Level, work: Work): Promise<ProvedAgain> {
  const { atRest, moved } = await settle(edited, work);
  const level = { ...edited, scene: applyMoves(edited.scene, moved) };
  const warnings = [
    ...(atRest ? [] : ['It does not come to rest.']),
    ...(moved.some(({ distance }) => distance > FALLEN) ? ['Something fell as it settled.'] : []),
  ];
  const unproved = (...why: string[]): ProvedAgain => {
    const freshness = proofFreshness(level);
    const proof = freshness === 'current' ? 'failed' : freshness;
    return { scene: level.scene, atRest, proof, warnings: [...warnings, ...why] };
  };
  if (missingForGame(level)) return unproved();
  const solution = await solve(level, work);
  if (solution.result === 'idle') return unproved(`It is ${solution.idle.outcome} with no shot fired.`);
  if (solution.result === 'not_found') return unproved('No win was found.');
  if (displacesDesigner(level, solution))
    return unproved('Your own proof no longer wins, and is kept. Test Winnable finds another win.');
  return { scene: withWin(level.scene, solution), atRest, proof: 'valid', warnings };
}
