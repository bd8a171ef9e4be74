import { Keyboard, Search } from 'lucide-react';
import { commands } from '../../editor/commands/command.ts';
import { showPalette } from './palette.tsx';
import { showShortcuts } from './shortcut-sheet.tsx';

export const MENUS_COMMANDS = commands({
  palette: {
    label: 'Command palette…',
    icon: Search,
    keys: ['Mod+K', 'Mod+Shift+P'],
    whileTyping: true,
    run: showPalette,
  },
  shortcuts: { label: 'Keys and mouse', icon: Keyboard, keys: ['?'], run: showShortcuts },
});
