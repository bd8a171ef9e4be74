import { wrap, type Remote } from 'comlink';

export type WorkerCall<Api> = <Result>(call: (remote: Remote<Api>) => Promise<Result>) => Promise<Result>;

/**
 * Starts a worker on first use, and a new one after a failure, which may have corrupted the engine's state. A call that
 * fails is made once more, because calls are pure and a browser's WebAssembly compiler can fail a sound run.
 */
export function lazyWorker<Api>(start: () => Worker): WorkerCall<Api> {
  let running: { worker: Worker; remote: Remote<Api> } | undefined;
  const callOnce: WorkerCall<Api> = async (call) => {
    if (!running) {
      const started = start();
      running = { worker: started, remote: wrap<Api>(started) };
    }
    const { worker, remote } = running;
    const listening = new AbortController();
    try {
      return await new Promise((resolve, reject) => {
        worker.addEventListener('error', () => reject(new Error('A background worker stopped.')), listening);
        call(remote).then(resolve, reject);
      });
    } catch (error) {
      if (running?.worker === worker) {
        running = undefined;
        worker.terminate();
        // Reject the worker's other pending calls, which would otherwise wait for ever.
        worker.dispatchEvent(new Event('error'));
      }
      throw error;
    } finally {
      listening.abort();
    }
  };
  return (call) => callOnce(call).catch(() => callOnce(call));
}
