import { proxy, type Remote } from 'comlink';
import type { Ghost } from '../../../src-shared/analysis/forecast.ts';
import type { Contact } from '../../../src-shared/analysis/jobs/touch.ts';
import type { Loads } from '../../../src-shared/analysis/load-bearing.ts';
import { Cancelled } from '../../../src-shared/analysis/pool.ts';
import type { Review } from '../../../src-shared/analysis/review.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import type { Background } from './background-worker.ts';
import { lazyWorker } from './lazy-worker.ts';

/** Background analyses have their own worker, so that Settle and Test Winnable never queue behind them. */
const withWorker = lazyWorker<Background>(
  () => new Worker(new URL('./background-worker.ts', import.meta.url), { type: 'module' }),
);

let lastId = 0;

/** Strips images, which a run does not need and which would be copied with each message. */
function withoutImages({ scene: { assets: _inlined, ...scene }, assets, tuning, nouns }: Level): Level {
  const plain = Object.entries(assets).map(([id, { image: _image, ...asset }]) => [id, asset] as const);
  return { scene, assets: Object.fromEntries(plain), tuning, nouns };
}

/** Rejects with `Cancelled` once the signal has aborted, even if the result was already on its way. */
async function inBackground<Result>(
  signal: AbortSignal,
  call: (remote: Remote<Background>, id: number) => Promise<Result | null>,
): Promise<Result> {
  if (signal.aborted) throw new Cancelled();
  const id = ++lastId;
  const listening = new AbortController();
  const result = await withWorker((remote) => {
    signal.addEventListener('abort', () => void remote.cancel(id), { signal: listening.signal });
    return call(remote, id);
  }).finally(() => listening.abort());
  if (signal.aborted || result === null) throw new Cancelled();
  return result;
}

/** `tell` is called with each result as it is found. */
export function reviewLevel(
  level: Level,
  signal: AbortSignal,
  tell: (review: Review) => void,
): Promise<void> {
  const unlessCancelled = proxy((review: Review) => signal.aborted || tell(review));
  return inBackground(signal, (remote, id) => remote.review(id, withoutImages(level), unlessCancelled));
}

export function forecastLevel(level: Level, signal: AbortSignal): Promise<Ghost[]> {
  return inBackground(signal, (remote, id) => remote.forecast(id, withoutImages(level)));
}

/** `tell` is called with partial results, and then with the final one. */
export async function findLoadsOf(
  level: Level,
  signal: AbortSignal,
  tell: (loads: Loads) => void,
): Promise<void> {
  const unlessCancelled = proxy((loads: Loads) => signal.aborted || tell(loads));
  tell(await inBackground(signal, (remote, id) => remote.loads(id, withoutImages(level), unlessCancelled)));
}

export function findContacts(level: Level, signal: AbortSignal): Promise<Contact[]> {
  return inBackground(signal, (remote, id) => remote.contacts(id, withoutImages(level)));
}
