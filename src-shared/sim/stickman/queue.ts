import type { SimContext } from '../context.ts';
import type { ActionFailure } from '../events.ts';
import { ACTIONS, type Progress } from './actions.ts';
import { hasRested, placeToRise } from './get-up.ts';
import type { TickContext } from './tick-context.ts';
import type { ActionSpec } from './spec.ts';
import { queuedActionOf, type QueuedAction, type StickmanState } from './state.ts';

/** A cap, so that a rule that queues an action on every tick cannot use up the memory. */
const MOST_ADDED = 64;

/** A cap on the instant actions that run in one tick. */
const MOST_IN_A_TICK = 8;

function report(
  sim: SimContext,
  man: StickmanState,
  { action, source }: QueuedAction,
  failure: ActionFailure | null,
): void {
  if (failure && failure.reason !== 'replaced') man.trouble = { tick: sim.state.tick, failure };
  sim.emit(man.id, { type: 'action_done', action: action.do, source, ...failure });
}

/**
 * Queues an action. At the `front`, it goes before the authored actions but after others that were added, and the
 * interrupted action resumes afterwards. A `ragdoll` goes before everything. An order replaces an earlier order.
 */
export function addAction(
  sim: SimContext,
  man: StickmanState,
  action: ActionSpec,
  source: 'rule' | 'order',
  place: 'front' | 'back',
): void {
  const queued = queuedActionOf(action, source);
  if (man.mode === 'gone') return report(sim, man, queued, { reason: 'gone' });
  const earlier = source === 'order' ? man.queue.findIndex((other) => other.source === 'order') : -1;
  if (earlier >= 0) report(sim, man, man.queue.splice(earlier, 1)[0]!, { reason: 'replaced' });
  if (man.queue.filter((other) => other.source === 'rule').length >= MOST_ADDED && source === 'rule')
    return report(sim, man, queued, { reason: 'queue_full' });

  const firstAuthored = man.queue.findIndex((other) => typeof other.source === 'number');
  const last = place === 'back' || firstAuthored < 0;
  const urgent = place === 'front' && (source === 'order' || action.do === 'ragdoll');
  const at = urgent ? 0 : last ? man.queue.length : firstAuthored;
  if (at === 0 && man.queue[0]) man.queue[0].nearest = null;
  if (source === 'order') man.staysDown = false;
  man.queue.splice(at, 0, queued);
}

/** Ends every action that is left, each with its event. */
export function abandonQueue(sim: SimContext, man: StickmanState): void {
  for (const queued of man.queue.splice(0)) report(sim, man, queued, { reason: 'gone' });
}

/** Whether an action can run now. Most must wait while he is in the air, landing or a ragdoll. */
function canAct({ mode, landing, staysDown }: StickmanState, { action }: QueuedAction): boolean {
  if (action.do === 'ragdoll') return true;
  if (mode === 'ragdoll')
    return action.do === 'get_up' || (staysDown && (action.do === 'wait' || action.do === 'say'));
  return mode === 'ground' && landing === null;
}

export function runQueue(context: TickContext): void {
  const { sim, man } = context;
  for (let started = 0; started < MOST_IN_A_TICK; started++) {
    const [queued] = man.queue;
    if (!queued) return;
    let progress: Progress = 'busy';
    if (canAct(man, queued)) progress = ACTIONS[queued.action.do](context, queued);
    else if (hasRested(context) && !placeToRise(context)) progress = { reason: 'no_room' };
    else man.staysDown = false;
    if (progress === 'busy') return;
    man.queue.shift();
    report(sim, man, queued, progress === 'done' ? null : progress);
  }
}
