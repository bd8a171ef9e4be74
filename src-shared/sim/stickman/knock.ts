import { length } from '../../math/vec.ts';
import type { SimContext } from '../context.ts';
import type { RagdollCause } from '../events.ts';
import { flinch } from './bump.ts';
import { BUMPS } from './measures.ts';
import { goLimp, jolt, type Blow } from './ragdoll.ts';
import type { StickmanState } from './state.ts';

/** A blow from a blast or a rule. A hard one knocks him down, and a light one makes him flinch. */
export function knock(sim: SimContext, man: StickmanState, blow: Blow, cause: RagdollCause): void {
  if (man.mode === 'ragdoll') jolt(sim, man, blow);
  else if (length(blow.momentum) >= BUMPS.knockDown) goLimp(sim, man, cause, blow);
  else flinch(sim, man, blow.momentum[0]);
}
