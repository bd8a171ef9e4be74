import { round3 } from '../math/scalar.ts';
import type { Order, Shot } from '../model/scene.ts';
import { hasContraptions, isScripted, type Blueprint } from '../sim/blueprint.ts';
import { toSeconds, toTicks } from '../sim/constants.ts';
import type { Attempt } from './jobs/play.ts';
import { resultsInOrder, type Work } from './pool.ts';

/** Every list made by dropping leading shots or any single shot. The shortest lists come first. */
function shorterLists(shots: Shot[]): Shot[][] {
  const endings = shots.slice(1).map((_, count) => shots.slice(-count - 1));
  return [...endings, ...shots.slice(1).map((_, index) => shots.toSpliced(index + 1, 1))];
}

/** Every list made by replacing one shot with an equal wait, in case that shot only passed the time until a timer. */
async function listsWithWaits(
  blueprint: Blueprint,
  shots: Shot[],
  { pool, signal }: Work,
): Promise<Shot[][]> {
  const lists: Shot[][] = [];
  let readyAt = 0;
  for (const [index, next] of shots.slice(1).entries()) {
    const { snapshot } = await pool.run(
      'finish',
      { blueprint, from: null, shots: shots.slice(0, index + 1) },
      signal,
    );
    if (!snapshot) break;
    const wait = round3(toSeconds(snapshot.state.tick - readyAt) + (next.wait ?? 0));
    lists.push(shots.toSpliced(index, 2, { ...next, wait }));
    readyAt = snapshot.state.tick;
  }
  return lists;
}

async function firstWin(blueprint: Blueprint, lists: Shot[][], work: Work): Promise<Attempt | null> {
  const replay = (shots: Shot[]): Promise<Attempt> =>
    work.pool.run('replay', { blueprint, shots }, work.signal);
  for await (const attempt of resultsInOrder(lists, work, replay))
    if (attempt.outcome === 'won') return attempt;
  return null;
}

/** The orders of a game without one of its shots, each at the tick that it had. `launches` are the ticks of all the shots. */
function ordersWithout(shot: number, orders: Order[], launches: number[]): Order[] {
  const gap = launches[shot]! - (launches[shot - 1] ?? 0);
  return orders.map((order) => {
    if (order.after_shots <= shot) return order;
    const at = order.after_shots === shot + 1 ? round3(toSeconds(toTicks(order.at) + gap)) : order.at;
    return { ...order, after_shots: order.after_shots - 1, at };
  });
}

/** The same win with no orders, or else with one shot fewer and all the rest at the same moments. */
async function simplerWin(
  blueprint: Blueprint,
  { shots }: Attempt,
  orders: Order[],
  work: Work,
): Promise<Attempt | null> {
  const unordered = await firstWin(blueprint, [shots], work);
  if (unordered) return unordered;
  const launches = await work.pool.run('launchTicks', { blueprint, shots, orders }, work.signal);
  for (const shot of shots.keys()) {
    const game = {
      blueprint,
      shots: shots.toSpliced(shot, 1),
      orders: ordersWithout(shot, orders, launches),
      launches: launches.toSpliced(shot, 1),
    };
    const attempt = await work.pool.run('replayOnTime', game, work.signal);
    if (attempt.outcome === 'won') return attempt;
  }
  return null;
}

/** Drops the shots that a win does not need, and its orders if it needs none. Returns the same object if it needs all. */
export async function neededShots(blueprint: Blueprint, win: Attempt, work: Work): Promise<Attempt> {
  if (win.orders) {
    const simpler = await simplerWin(blueprint, win, win.orders, work);
    return simpler ? neededShots(blueprint, simpler, work) : win;
  }
  let shorter = await firstWin(blueprint, shorterLists(win.shots), work);
  if (!shorter && (isScripted(blueprint) || hasContraptions(blueprint)))
    shorter = await firstWin(blueprint, await listsWithWaits(blueprint, win.shots, work), work);
  return shorter ? neededShots(blueprint, shorter, work) : win;
}
