import { expose } from 'comlink';
import { expect, test } from 'vitest';
import { lazyWorker } from '../../../src-renderer/editor/workers/lazy-worker.ts';

/** Workers on message ports, of which the first `failures` trap. A sound one answers with its place in the order. */
function workers(failures: number) {
  const counts = { started: 0, ended: 0 };
  const withWorker = lazyWorker<() => number>(() => {
    const place = ++counts.started;
    const { port1, port2 } = new MessageChannel();
    expose(() => {
      if (place <= failures) throw new WebAssembly.RuntimeError('Out of bounds memory access');
      return place;
    }, port2);
    const terminate = () => {
      counts.ended++;
      port1.close();
    };
    return Object.assign(port1, { terminate }) as unknown as Worker;
  });
  return { counts, ask: () => withWorker((remote) => remote()) };
}

test('calls that fail are made again on one new worker', async () => {
  const { counts, ask } = workers(1);
  expect(await Promise.all([ask(), ask()])).toEqual([2, 2]);
  expect(counts).toEqual({ started: 2, ended: 1 });
});

test('a call that fails twice says why, and the next has a new worker', async () => {
  const { ask } = workers(2);
  await expect(ask()).rejects.toThrow('Out of bounds memory access');
  expect(await ask()).toBe(3);
});
