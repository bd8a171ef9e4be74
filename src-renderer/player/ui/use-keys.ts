import { useEffect, useEffectEvent } from 'react';
import { latinKey } from '../../drawing/runs/latin-key.ts';
import { useGame } from '../context.ts';

/**
 * `handle` is given a Latin letter in lower case on any layout, and returns true for a key that it used. A held
 * arrow repeats, and with `repeats` any key does.
 */
export function useKeys(handle: (key: string, event: KeyboardEvent) => boolean, repeats = false): void {
  const { host, isEmbedded } = useGame();
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const key = latinKey(event);
    const { target, defaultPrevented, ctrlKey, metaKey, altKey, repeat } = event;
    const isOurs = target === host || (target === document.body && !isEmbedded);
    if (!isOurs || defaultPrevented || ctrlKey || metaKey || altKey) return;
    const isTyping = (event.composedPath()[0] as Element).matches('.text-box');
    if (isTyping && key !== 'Escape') return;
    if (repeat && !repeats && !key.startsWith('Arrow')) return;
    if (handle(key.length === 1 ? key.toLowerCase() : key, event)) event.preventDefault();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

/** An action that is false or missing leaves its key alone. */
export function useShortcuts(actions: Record<string, (() => void) | false | undefined>): void {
  useKeys((key) => {
    const action = actions[key];
    if (action) action();
    return Boolean(action);
  });
}
