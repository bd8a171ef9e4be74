import { Settings } from 'lucide-react';
import { commands, hasProject } from '../../editor/commands/command.ts';
import { showGameSettings } from './GameSettingsWindow.tsx';

export const GAME_SETTINGS_COMMANDS = commands({
  gameSettings: {
    label: 'Game settings…',
    icon: Settings,
    keys: ['Mod+,'],
    enabled: hasProject,
    run: showGameSettings,
  },
});
