import type { SimContext } from '../context.ts';
import type { Hit } from '../impact/hits.ts';
import type { Mode, StickmanState } from './state.ts';
import type { Edge, Solid, Surroundings } from './surroundings.ts';

/** Where he wants to be on the ground, and how fast he would go. */
export interface Goal {
  x: number;
  speed: number;
  /** The next action uses his speed, so he does not slow down. */
  carriesOn: boolean;
}

/** One stickman for one tick, with what is around him. */
export interface TickContext {
  sim: SimContext;
  surroundings: Surroundings;
  man: StickmanState;
  /** The nearby solids that he can touch. */
  solids: Solid[];
  /** The edges of the solids that he can stand on or be stopped by. */
  edges: Edge[];
  goal: Goal | null;
  /** The bodies that he touched on the tick before. */
  touched: number[];
  pushed: number[];
  /** Every stickman's hits of this tick, between owners. */
  hits: Hit[];
}

export function enter({ state }: SimContext, man: StickmanState, mode: Mode): void {
  man.mode = mode;
  man.since = state.tick;
}
