import { History } from 'lucide-react';
import { commands, dockTab } from '../../editor/commands/command.ts';

export const HISTORY_COMMANDS = commands({
  history: { label: 'History', icon: History, keys: ['Shift+H'], ...dockTab('history') },
});
