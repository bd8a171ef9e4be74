/** How far outside a scrolling panel counts as near, so that items are ready before they scroll in. */
const NEAR = '200px';

const waiting = new WeakMap<Element, () => void>();

let observer: IntersectionObserver | undefined;

function notice(entries: IntersectionObserverEntry[]): void {
  for (const { target, isIntersecting } of entries) {
    const call = waiting.get(target);
    if (!isIntersecting || !call) continue;
    forget(target);
    call();
  }
}

function forget(element: Element): void {
  waiting.delete(element);
  observer?.unobserve(element);
}

/** Calls back once the element is on screen or nearly so. */
export function onceNearView(element: Element, call: () => void): () => void {
  observer ??= new IntersectionObserver(notice, { scrollMargin: NEAR });
  waiting.set(element, call);
  observer.observe(element);
  return () => forget(element);
}
