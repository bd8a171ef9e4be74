import { Settings } from 'lucide-react';
import { commands, hasProject } from '../../editor/commands/command.ts';
import { editPackSettings } from './pack-settings.tsx';

export const PACK_SETTINGS_COMMANDS = commands({
  packSettings: {
    label: 'Pack settings…',
    icon: Settings,
    enabled: hasProject,
    run: editPackSettings,
  },
});
