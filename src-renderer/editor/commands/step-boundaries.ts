import { disposeAll, listen, type Dispose } from '../../ui/dispose.ts';
import { ARROWS } from '../../ui/keys.ts';
import { endStep } from '../documents/history.ts';

/** Milliseconds without an arrow key, after which the next one begins a new undo step. */
const PAUSE = 3000;

/** One drag is one undo step, and so is one run of arrow keys. Any other input ends the step. */
export function endStepsOnInput(): Dispose {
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
  return disposeAll(
    listen('keydown', onKey, true),
    listen('keyup', onKey, true),
    listen('pointerdown', onPointer, true),
    listen('pointerup', onPointer, true),
  );
}
