import { endStep } from '../state/history.ts';
import { ARROWS } from '../ui/keys.ts';

/** Milliseconds without an arrow key, after which the next one begins a new undo step. */
const PAUSE = 3000;

/** One drag is one undo step, and so is one run of arrow keys. Any other input ends the step. */
export function endStepsOnInput(): void {
  let pause: ReturnType<typeof setTimeout> | undefined;
  const onKey = ({ key, type }: KeyboardEvent): void => {
    if (['Shift', 'Control', 'Alt', 'Meta'].includes(key)) return;
    clearTimeout(pause);
    if (!ARROWS[key]) endStep();
    else if (type === 'keyup') pause = setTimeout(endStep, PAUSE);
  };
  const onPointer = (): void => {
    clearTimeout(pause);
    endStep();
  };
  addEventListener('keydown', onKey, true);
  addEventListener('keyup', onKey, true);
  addEventListener('pointerdown', onPointer, true);
  addEventListener('pointerup', onPointer, true);
}
