import { length } from '../../math/vec.ts';
import type { Arena } from '../arena.ts';
import type { RagdollCause } from '../events.ts';
import { flinch } from './bump.ts';
import { BUMPS } from './measures.ts';
import { goLimp, jolt, type Blow } from './ragdoll.ts';
import type { StickmanState } from './state.ts';

/** A blow that comes from no body: a hard one knocks him down, and a light one makes him flinch. */
export function knock(arena: Arena, man: StickmanState, blow: Blow, cause: RagdollCause): void {
  if (man.mode === 'ragdoll') jolt(arena, man, blow);
  else if (length(blow.momentum) >= BUMPS.knockDown) goLimp(arena, man, cause, blow);
  else flinch(arena, man, blow.momentum[0]);
}
