import { attempt } from '../../editor/attempt.tsx';
import { isEditing } from '../../editor/commands/command.ts';
import { shortcutOf } from '../../editor/commands/shortcuts.ts';
import { pastedIn } from '../../editor/host/pasted.ts';
import { useEditor } from '../../editor/tools/tool-state.ts';
import { hasOpenDialog } from '../../ui/dialogs.tsx';
import { fileTakerInUse } from '../../ui/image-drop.ts';
import { paste, type Placement } from './clipboard.ts';

export const PASTE_KEYS: Record<Placement, string> = { at_pointer: 'Mod+V', in_place: 'Mod+Shift+V' };

/**
 * Leaves the clipboard keys to the browser where it does better than a command: its paste event needs no permission,
 * and it copies text that is selected in a panel.
 */
export function listenToClipboard(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let pressed: Placement | null = null;

  const onKeyDown = (event: KeyboardEvent): void => {
    const shortcut = shortcutOf(event);
    pressed = (Object.keys(PASTE_KEYS) as Placement[]).find((name) => PASTE_KEYS[name] === shortcut) ?? null;
    if (pressed || (shortcut === 'Mod+C' && getSelection()?.toString())) event.stopPropagation();
  };
  const onPaste = (event: ClipboardEvent): void => {
    const placement = pressed ?? 'at_pointer';
    pressed = null;
    const typing = event.target instanceof Element && event.target.closest('input, textarea');
    if (typing) return;
    const pasted = pastedIn(event.clipboardData);
    if (hasOpenDialog() && pasted.images[0]) fileTakerInUse()?.(pasted.images[0]);
    if (hasOpenDialog() || !isEditing()) return;
    event.preventDefault();
    if (useEditor.getState().gesturing) return;
    void attempt('Paste did not work', () => paste(pasted, placement));
  };

  addEventListener('keydown', onKeyDown, options);
  addEventListener('paste', onPaste, options);
  return () => listening.abort();
}
