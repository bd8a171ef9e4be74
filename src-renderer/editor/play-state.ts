import { create } from 'zustand';
import type { Order, Shot } from '../../src-shared/model/scene.ts';
import type { Bird } from '../../src-shared/model/tuning.ts';
import type { GoalView } from '../../src-shared/sim/goals/progress.ts';
import type { Aim } from '../../src-shared/sim/slingshot/ballistics.ts';
import type { Phase } from '../../src-shared/sim/state.ts';
import type { ShownMessage } from '../drawing/runs/messages.ts';
import { PlaySession, type Result } from '../drawing/runs/session.ts';
import type { Trail } from '../drawing/runs/trails.ts';

export type Mode = 'edit' | 'play' | 'paused';

export const SPEEDS = [0.1, 0.25, 0.5, 1];

/** What the panels show of a run. It changes a few times a shot, never each frame. */
export interface Scoreboard {
  phase: Phase;
  score: number;
  birdsLeft: Bird[];
  pigsLeft: number;
  /** Empty in a level with only the usual goal, which the pigs count off. */
  goals: GoalView[];
  /** The bird whose ability a tap would use. */
  tappable: Bird | null;
  /** There is nothing left to fire, but an order may still win. */
  awaitsOrders: boolean;
  replaying: boolean;
  rewound: boolean;
  playedByHand: boolean;
  result: Result | null;
  /** Indices in the level's rules: those that just fired, and all that have fired. */
  litRules: number[];
  firedRules: number[];
  messages: ShownMessage[];
}

export interface PlayState {
  mode: Mode;
  session: PlaySession | null;
  scoreboard: Scoreboard | null;
  /** One of `SPEEDS`. */
  speed: number;
  /** Set while the sling is drawn. */
  aim: Aim | null;
  /** The last run of this level that had shots or orders. */
  lastRun: { shots: Shot[]; orders: Order[]; trails: Trail[] } | null;
}

export const usePlay = create<PlayState>(() => ({
  mode: 'edit',
  session: null,
  scoreboard: null,
  speed: 1,
  aim: null,
  lastRun: null,
}));
