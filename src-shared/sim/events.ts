import type { Vec } from '../math/vec.ts';
import type { ActionKind, OrderKind } from '../model/scene.ts';

export type Outcome = 'won' | 'lost';

export type DestroyedBy = 'damage' | 'left_world' | 'spent' | 'rule' | 'collected';

/** `end` means that one of the things that it joined was destroyed. */
export type BrokenBy = 'load' | 'cut' | 'rule' | 'end';

export type RagdollCause = 'hit' | 'blast' | 'fall' | 'action' | 'rule';

/** Why an action ended before it was carried out. `by` is the object in the way. */
export interface ActionFailure {
  reason:
    | 'blocked'
    | 'too_steep'
    | 'no_headway'
    | 'too_far'
    | 'missed'
    | 'out_of_reach'
    | 'no_spot'
    | 'no_room'
    | 'gone'
    | 'replaced'
    | 'queue_full';
  by?: string;
}

export type Happening =
  | { type: 'launched' }
  | { type: 'ability' }
  /** `speed` is the approach in units per second; `normal` points from `id` to `other`. */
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
  /** `point` is where it gave way. */
  | { type: 'joint_broken'; by: BrokenBy; point: Vec }
  /** A rule has started, stopped or reversed a motor, a mover or a zone. */
  | { type: 'switched'; on: boolean; sign: 1 | -1 }
  | { type: 'shot_resolved' }
  /** `goal` is the index in the blueprint's goals. Only a level with goals of its own has these. */
  | { type: 'goal_progress'; goal: number; done: number; needed: number; gained: boolean }
  | { type: 'airborne' | 'flinch' | 'got_up' }
  /** `speed` is of the fall, in units per second. */
  | { type: 'landed'; speed: number; point: Vec }
  | { type: 'ragdoll'; cause: RagdollCause }
  /** The player has given this stickman an order. */
  | { type: 'ordered'; action: OrderKind }
  /** `source` is the action's index in the authored queue, or says that a rule or a direct order added it. */
  | ({ type: 'action_done'; action: ActionKind; source: number | 'rule' | 'order' } & Partial<ActionFailure>)
  /** `rule` is the index in the scene's rules. */
  | { type: 'rule_fired'; rule: number }
  | { type: 'counter_changed'; counter: string; value: number }
  /** `points` is what a rule has changed the score by. `point` is null where nothing set the rule off, as for a timer. */
  | { type: 'points'; points: number; point: Vec | null }
  /** `text` has its counters filled in. */
  | { type: 'message'; text: string; seconds: number }
  | { type: 'feel'; recipe: string }
  | { type: Outcome };

/** `id` is the object, rule or goal concerned; for events of the whole shot or game it is the slingshot. */
export type RunEvent = Happening & { tick: number; id: string };
