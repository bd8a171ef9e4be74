import type { Vec } from '../math/vec.ts';

export type Outcome = 'won' | 'lost';

export type DestroyedBy = 'damage' | 'left_world' | 'spent';

export type Happening =
  | { type: 'launched' }
  | { type: 'ability' }
  /** `speed` is the approach in units a second; `normal` points from `id` to `other`. */
  | { type: 'hit'; other: string; point: Vec; normal: Vec; speed: number; momentum: number }
  /** `push` is the direction in which the hit drove the prop. */
  | { type: 'wobble'; push: Vec }
  | { type: 'released' }
  /** `health` is the share left, from 1 to 0. */
  | { type: 'damaged'; amount: number; health: number }
  | { type: 'cracked'; cracks: number }
  | { type: 'destroyed'; by: DestroyedBy; point: Vec; points: number }
  /** A bird or an egg is gone. These are not the level's objects, so they are not "destroyed". */
  | { type: 'vanished'; by: DestroyedBy; point: Vec }
  | { type: 'exploded'; point: Vec; radius: number }
  | { type: 'shot_resolved' }
  | { type: Outcome };

/** `id` is the object concerned; for events of the whole shot or game it is the slingshot. */
export type RunEvent = Happening & { tick: number; id: string };
