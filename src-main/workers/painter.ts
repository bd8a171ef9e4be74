import { proxy, wrap, type Endpoint } from 'comlink';
import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Artwork } from '../../src-shared/model/pack-artwork.ts';
import type { Painter } from '../../src-shared/painter.ts';
import { PAINTER_SCRIPT } from '../app-paths.ts';
import { readMedia } from '../project/media-store.ts';

/** Runs `task` with a thread that draws as the editor does, and terminates the thread afterwards. */
export async function withPainter<Result>(
  artwork: Artwork,
  task: (painter: Painter) => Promise<Result>,
): Promise<Result> {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(PAINTER_SCRIPT, { workerData: port2, transferList: [port2] });
  const painter = wrap<Painter>(port1 as unknown as Endpoint) as unknown as Painter;
  const paint = async (): Promise<Result> => {
    await painter.open(
      artwork,
      proxy((address: string) => readMedia(address)),
    );
    return task(painter);
  };
  const crash = once(worker, 'error').then(([error]) => Promise.reject(error as Error));
  try {
    return await Promise.race([paint(), crash]);
  } finally {
    await worker.terminate();
  }
}
