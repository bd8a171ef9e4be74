/** Stops what was started. */
export type Dispose = () => void;

export interface Store {
  subscribe(listener: () => void): Dispose;
}

/** One function that stops them all, the last first. */
export function disposeAll(...started: (Dispose | undefined)[]): Dispose {
  return () => started.toReversed().forEach((dispose) => dispose?.());
}

export function watchAll(stores: Store[], listener: () => void): Dispose {
  return disposeAll(...stores.map((store) => store.subscribe(() => listener())));
}

/** Listens to the window. */
export function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
  options?: boolean | AddEventListenerOptions,
): Dispose {
  addEventListener(type, listener, options);
  return () => removeEventListener(type, listener, options);
}

export function listenTo(
  target: EventTarget,
  type: string,
  listener: (event: Event) => void,
  capture = false,
): Dispose {
  target.addEventListener(type, listener, capture);
  return () => target.removeEventListener(type, listener, capture);
}
