import { TriangleAlert } from 'lucide-react';
import { commands, dockTab } from '../../editor/commands/command.ts';

export const PROBLEMS_COMMANDS = commands({
  problems: { label: 'Problems', icon: TriangleAlert, keys: ['M'], ...dockTab('problems') },
});
