import { isStickman } from './objects/stickman.ts';
import { counted, nounsOf } from './nouns.ts';
import { plural } from './problem.ts';
import type { Catalogue, Order, OrderKind, Proof, Scene } from './scene.ts';

export const ORDER_KINDS: OrderKind[] = ['walk_to', 'run_to', 'jump', 'use'];

/** An order as a player gives it. The run notes when. */
export type UntimedOrder = Omit<Order, 'after_shots' | 'at'>;

/** All that a player did in a game, and so all that a replay needs. */
export type Inputs = Pick<Proof, 'shots' | 'orders'>;

export function allowsOrders({ objects }: Pick<Scene, 'objects'>): boolean {
  return objects.some((object) => isStickman(object) && object.takes_orders);
}

/** Such as "2 birds", "1 bird and 3 orders" or "1 order". */
export function describeInputs({ shots, orders = [] }: Inputs, catalogue: Catalogue): string {
  const fired = counted(shots.length, nounsOf(catalogue).projectile);
  if (orders.length === 0) return fired;
  const given = plural(orders.length, 'order');
  return shots.length === 0 ? given : `${fired} and ${given}`;
}
