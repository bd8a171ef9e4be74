import { MAX_USEFUL_WORKERS } from './pool.ts';

/** Takes the items in order, a few at once, so that other work on the same pool never waits behind them all. */
export async function inLanes<Item>(
  items: Item[],
  task: (item: Item) => Promise<void>,
  lanes = MAX_USEFUL_WORKERS,
): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    try {
      while (next < items.length) await task(items[next++]!);
    } finally {
      next = items.length;
    }
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}
