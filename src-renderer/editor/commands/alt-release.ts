/**
 * On Windows and Linux, releasing Alt moves the focus to the menu bar unless another key was pressed with it. This
 * keeps the focus in the page when Alt was used with a click, a drag or the wheel.
 */
export function keepFocusAfterAltDrag(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let isButtonDown = false;
  let wentWithPointer = false;

  const onPointer = ({ type, altKey, buttons }: MouseEvent): void => {
    isButtonDown = buttons !== 0;
    if (altKey && (isButtonDown || type !== 'pointermove')) wentWithPointer = true;
  };
  const onKeyDown = ({ key, repeat }: KeyboardEvent): void => {
    if (key === 'Alt' && !repeat) wentWithPointer = isButtonDown;
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    if (event.key === 'Alt' && wentWithPointer) event.preventDefault();
  };

  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'wheel'] as const)
    addEventListener(type, onPointer, options);
  addEventListener('keydown', onKeyDown, options);
  addEventListener('keyup', onKeyUp, options);
  return () => listening.abort();
}
