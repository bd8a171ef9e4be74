import { round3 } from '../../math/scalar.ts';
import { ORDER_KINDS, type UntimedOrder } from '../../model/orders.ts';
import type { Blueprint } from '../blueprint.ts';
import { toSeconds } from '../constants.ts';
import type { SimContext } from '../context.ts';
import { isMet } from '../goals/progress.ts';
import { canWin, changesRun, type Match, type RuleSpec } from '../rules/spec.ts';
import { addAction } from './queue.ts';
import type { ActionSpec, SpotSpec } from './spec.ts';
import type { StickmanState } from './state.ts';

/** Why no player could give an order, and the key that is at fault. */
export interface OrderFault {
  key: keyof UntimedOrder;
  message: string;
}

export function spotOfOrder({ stickmen }: Blueprint, order: UntimedOrder): SpotSpec | undefined {
  const spots = stickmen.find(({ id }) => id === order.stickman)?.orders?.spots ?? [];
  return spots.filter(({ prop }) => prop === order.object)[order.spot_index ?? 0];
}

export function orderFault(blueprint: Blueprint, order: UntimedOrder): OrderFault | null {
  const name = JSON.stringify(order.stickman);
  const man = blueprint.stickmen.find(({ id }) => id === order.stickman);
  if (!man) return { key: 'stickman', message: `The level has no stickman ${name}.` };
  if (!man.orders) return { key: 'stickman', message: `The stickman ${name} does not take orders.` };
  if (!ORDER_KINDS.includes(order.do)) {
    const message = `Expected one of ${ORDER_KINDS.join(', ')}, found ${JSON.stringify(order.do)}.`;
    return { key: 'do', message };
  }
  if (order.do !== 'use')
    return order.do === 'jump' || order.x !== undefined
      ? null
      : { key: 'do', message: `${order.do} needs an x.` };
  if (order.object === undefined) return { key: 'do', message: 'use needs an object.' };
  const message = `The level has no prop ${JSON.stringify(order.object)} with a use spot ${order.spot_index ?? 0}.`;
  return spotOfOrder(blueprint, order) ? null : { key: 'object', message };
}

/** Orders are timed from here, since error in a shot changes when it comes to rest but not when it was launched. */
export function ticksSinceLaunch({ state }: SimContext): number {
  return state.tick - state.lull.launchedAt;
}

/** The stickmen whom the player can give an order now. */
export function orderable({ blueprint, state }: SimContext): StickmanState[] {
  if (state.outcome !== null) return [];
  return state.stickmen.filter(({ mode }, index) => blueprint.stickmen[index]!.orders && mode !== 'gone');
}

export function giveOrder(sim: SimContext, order: UntimedOrder): boolean {
  const man = orderable(sim).find(({ id }) => id === order.stickman);
  if (!man || orderFault(sim.blueprint, order)) return false;
  const { stickman, do: kind, x, object, spot_index: index } = order;
  const action: ActionSpec = { do: kind, x: null, ticks: 0, spot: null, text: '' };
  if (kind === 'use') action.spot = spotOfOrder(sim.blueprint, order)!;
  else action.x = x ?? null;
  addAction(sim, man, action, 'order', 'front');
  sim.state.orders.push({
    stickman,
    do: kind,
    ...(kind === 'use' ? { object, spot_index: index ?? 0 } : x !== undefined && { x }),
    after_shots: sim.state.shots.length,
    at: round3(toSeconds(ticksSinceLaunch(sim))),
  });
  sim.emit(stickman, { type: 'ordered', action: kind });
  return true;
}

export function isAnyoneObeying({ state }: SimContext): boolean {
  return state.stickmen.some(({ queue }) => queue.some(({ source }) => source === 'order'));
}

/** Whether a rule singles him out: by his id, or as any stickman. */
function watchesFor({ trigger }: RuleSpec, id: string): boolean {
  const names = ({ ids, kind }: Match): boolean => kind === 'stickman' || Boolean(ids?.includes(id));
  return trigger.on !== 'destroyed' && (names(trigger.subject) || names(trigger.first));
}

/**
 * Whether orders might yet win a game that has no projectiles left: it never had any, all that remains is to deliver, or
 * there is a rule that wins or that he can set off.
 */
export function mayWinByOrders(sim: SimContext): boolean {
  const men = orderable(sim);
  if (men.length === 0) return false;
  const { sling, goals, rules } = sim.blueprint;
  if (sling?.birds.length === 0) return true;
  if (goals.every(({ goal }, index) => goal === 'deliver' || isMet(sim, index))) return true;
  return rules.some(
    (rule, index) =>
      (rule.repeats || sim.state.rules.fired[index] === 0) &&
      (canWin(rule) || (changesRun(rule) && men.some(({ id }) => watchesFor(rule, id)))),
  );
}
