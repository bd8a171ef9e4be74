import { Gamepad2 } from 'lucide-react';
import { commands, hasProject } from '../../editor/commands/command.ts';
import { playPack } from './play-pack.tsx';

export const PLAY_PACK_COMMANDS = commands({
  playPack: {
    label: 'Play pack',
    icon: Gamepad2,
    keys: ['Mod+Shift+E'],
    whileTyping: true,
    finishesDrawing: true,
    enabled: hasProject,
    run: playPack,
  },
});
