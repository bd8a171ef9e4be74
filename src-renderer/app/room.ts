import { useLayoutEffect, useState, type RefObject } from 'react';
import { useRem } from '../ui/rem.ts';

/** An element's length in rem. It is 0 until measured, and keeps its last value while the element is hidden. */
export function useRoom(
  container: RefObject<HTMLElement | null>,
  side: 'clientWidth' | 'clientHeight',
): number {
  const [pixels, setPixels] = useState(0);
  useLayoutEffect(() => {
    const element = container.current!;
    const measure = (): void => setPixels((before) => element[side] || before);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [container, side]);
  return pixels / useRem();
}
