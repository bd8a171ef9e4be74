import { Palette } from 'lucide-react';
import { commands, hasProject } from '../../editor/commands/command.ts';
import { openGameSettings } from '../../editor/game-settings.ts';

export const ARTWORK_COMMANDS = commands({
  artwork: {
    label: 'Artwork and backdrops…',
    icon: Palette,
    enabled: hasProject,
    run: () => openGameSettings('look'),
  },
});
