import { gestureOver } from '../tools/tool-state.ts';

interface Follower<Subject> {
  stores: { subscribe(listener: () => void): () => void }[];
  /** Returns the current input for the work, if any. Inputs are compared by identity. */
  subject: () => Subject | undefined;
  /** The debounce time: how long the input must stay the same before the work starts. */
  quietMs: (subject: Subject) => number;
  work: (subject: Subject, signal: AbortSignal) => Promise<void>;
}

/**
 * Reruns background work when the stores change its input. It is debounced, waits for any drag, and cancels stale work.
 */
export function follow<Subject>({ stores, subject, quietMs, work }: Follower<Subject>): () => void {
  let followed: Subject | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let working = new AbortController();

  const cancel = (): void => {
    clearTimeout(timer);
    working.abort();
  };
  const start = async (wanted: Subject, signal: AbortSignal): Promise<void> => {
    await gestureOver();
    // Ignore failures, which just leave the result unknown. Settle and Test Winnable report the cause.
    if (!signal.aborted) await work(wanted, signal).catch(() => {});
  };
  const look = (): void => {
    const wanted = subject();
    if (wanted === followed) return;
    followed = wanted;
    cancel();
    if (wanted === undefined) return;
    const { signal } = (working = new AbortController());
    timer = setTimeout(() => void start(wanted, signal), quietMs(wanted));
  };

  const unsubscribes = stores.map((store) => store.subscribe(look));
  look();
  return () => {
    for (const unsubscribe of unsubscribes) unsubscribe();
    cancel();
  };
}
