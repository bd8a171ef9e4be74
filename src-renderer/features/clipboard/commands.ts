import { ClipboardPaste, Copy, Scissors } from 'lucide-react';
import { commands, hasSelection, isEditing } from '../../editor/commands/command.ts';
import { PASTE_KEYS } from './clipboard-keys.ts';
import { copySelected, cutSelected, pasteFromClipboard } from './clipboard.ts';

export const CLIPBOARD_COMMANDS = commands({
  cut: { label: 'Cut', icon: Scissors, keys: ['Mod+X'], enabled: hasSelection, run: cutSelected },
  copy: { label: 'Copy', icon: Copy, keys: ['Mod+C'], enabled: hasSelection, run: copySelected },
  paste: {
    label: 'Paste',
    icon: ClipboardPaste,
    keys: [PASTE_KEYS.at_pointer],
    enabled: isEditing,
    run: () => pasteFromClipboard('at_pointer'),
  },
  pasteInPlace: {
    label: 'Paste in place',
    keys: [PASTE_KEYS.in_place],
    enabled: isEditing,
    run: () => pasteFromClipboard('in_place'),
  },
});
