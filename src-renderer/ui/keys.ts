import type { Vec } from '../../src-shared/math/vec.ts';
import { disposeAll, listen, listenTo, type Dispose } from './dispose.ts';

export const ARROWS: Record<string, Vec> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

let typedIn: EventTarget | null = null;
let textBefore: string | undefined;

const textOf = (field: EventTarget | null): string | undefined =>
  field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement ? field.value : undefined;

/** True while the focused field holds text that has not been entered yet. */
export function hasTypedText(): boolean {
  return isTyping() && typedIn === document.activeElement && !(typedIn instanceof HTMLSelectElement);
}

/** False once the focused field is back at the text that it had before the typing. */
export function canUndoTyping(): boolean {
  return hasTypedText() && textOf(typedIn) !== textBefore;
}

export function trackTypedText(): Dispose {
  const noteTextBefore = ({ target }: Event): void => {
    if (target !== typedIn) textBefore = textOf(target);
  };
  return disposeAll(
    listen('beforeinput', noteTextBefore, true),
    // The native menu's Cut sends no beforeinput.
    listenTo(window, 'cut', noteTextBefore, true),
    listen('input', ({ target }) => (typedIn = target), true),
    listen('focusout', () => (typedIn = null), true),
    listen(
      'keydown',
      ({ key, target }) => {
        const stepsNumber = ['ArrowUp', 'ArrowDown'].includes(key) && target instanceof HTMLInputElement;
        if (key === 'Enter' || key === 'Escape' || stepsNumber) typedIn = null;
      },
      true,
    ),
  );
}

export function isTyping(): boolean {
  return (
    document.activeElement?.matches(
      'input:not([type=range], [type=checkbox], [type=color]), textarea, select',
    ) ?? false
  );
}
