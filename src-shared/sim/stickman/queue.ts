import type { Arena } from '../arena.ts';
import type { ActionFailure } from '../events.ts';
import { ACTIONS, type Progress } from './actions.ts';
import { hasRested, placeToRise } from './get-up.ts';
import type { Moment } from './moment.ts';
import type { ActionSpec } from './spec.ts';
import { errandOf, type Errand, type StickmanState } from './state.ts';

/** A rule that queues on every tick must not fill the memory. */
const MOST_ADDED = 64;

/** Actions that take no time could otherwise follow each other for as long as the queue is. */
const MOST_IN_A_TICK = 8;

function report(
  arena: Arena,
  man: StickmanState,
  { action, source }: Errand,
  failure: ActionFailure | null,
): void {
  if (failure && failure.reason !== 'replaced') man.trouble = { tick: arena.state.tick, failure };
  arena.emit(man.id, { type: 'action_done', action: action.do, source, ...failure });
}

/**
 * At the front, it goes before the authored actions but after others that were added, and what he was doing
 * goes on afterwards. A `ragdoll` goes before them all, and an order takes the place of an earlier order.
 */
export function addAction(
  arena: Arena,
  man: StickmanState,
  action: ActionSpec,
  source: 'rule' | 'order',
  place: 'front' | 'back',
): void {
  const errand = errandOf(action, source);
  if (man.mode === 'gone') return report(arena, man, errand, { reason: 'gone' });
  const earlier = source === 'order' ? man.queue.findIndex((other) => other.source === 'order') : -1;
  if (earlier >= 0) report(arena, man, man.queue.splice(earlier, 1)[0]!, { reason: 'replaced' });
  if (man.queue.filter((other) => other.source === 'rule').length >= MOST_ADDED && source === 'rule')
    return report(arena, man, errand, { reason: 'queue_full' });

  const firstAuthored = man.queue.findIndex((other) => typeof other.source === 'number');
  const last = place === 'back' || firstAuthored < 0;
  const urgent = place === 'front' && (source === 'order' || action.do === 'ragdoll');
  const at = urgent ? 0 : last ? man.queue.length : firstAuthored;
  if (at === 0 && man.queue[0]) man.queue[0].nearest = null;
  if (source === 'order') man.staysDown = false;
  man.queue.splice(at, 0, errand);
}

/** Ends every action that is left, each with its event. */
export function abandonQueue(arena: Arena, man: StickmanState): void {
  for (const errand of man.queue.splice(0)) report(arena, man, errand, { reason: 'gone' });
}

/** The queue is held in the air, through a landing and while he is down, for all but these. */
function canAct({ mode, landing, staysDown }: StickmanState, { action }: Errand): boolean {
  if (action.do === 'ragdoll') return true;
  if (mode === 'ragdoll')
    return action.do === 'get_up' || (staysDown && (action.do === 'wait' || action.do === 'say'));
  return mode === 'ground' && landing === null;
}

export function runQueue(moment: Moment): void {
  const { arena, man } = moment;
  for (let started = 0; started < MOST_IN_A_TICK; started++) {
    const [errand] = man.queue;
    if (!errand) return;
    let progress: Progress = 'busy';
    if (canAct(man, errand)) progress = ACTIONS[errand.action.do](moment, errand);
    else if (hasRested(moment) && !placeToRise(moment)) progress = { reason: 'no_room' };
    else man.staysDown = false;
    if (progress === 'busy') return;
    man.queue.shift();
    report(arena, man, errand, progress === 'done' ? null : progress);
  }
}
