/** The key code of a press that an input method has taken. */
const IME_KEY_CODE = 229;

/**
 * While an input method is composing text, Enter picks a candidate and Escape cancels it, so no field, dialog or
 * command may receive those keys. Call this before any other key listener is added.
 */
export function leaveKeysToInputMethod(): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    // Safari ends the composition before it reports the key that ended it.
    if (!event.isComposing && event.keyCode !== IME_KEY_CODE) return;
    event.stopImmediatePropagation();
    // Or the browser itself would submit a form, or clear a search field.
    if (event.key === 'Enter' || event.key === 'Escape') event.preventDefault();
  };
  addEventListener('keydown', onKeyDown, true);
  return () => removeEventListener('keydown', onKeyDown, true);
}

/**
 * Blocks native undo in any field but the focused one. A browser keeps one undo history for all of a page's fields, so
 * it could otherwise change a field that was left long ago, even behind a dialog.
 */
export function keepUndoInFocusedField(): () => void {
  const onBeforeInput = (event: InputEvent): void => {
    if (event.inputType.startsWith('history') && event.target !== document.activeElement)
      event.preventDefault();
  };
  addEventListener('beforeinput', onBeforeInput, true);
  return () => removeEventListener('beforeinput', onBeforeInput, true);
}
