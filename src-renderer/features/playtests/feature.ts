import { UserPlus, Users } from 'lucide-react';
import { commands, dockTab, hasProject } from '../../editor/commands/command.ts';
import type { Feature } from '../../editor/features.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import { choosePlaytests } from './adding.tsx';
import { followProject } from './playtests.ts';
import { paintFan, useFan } from './trails.ts';

const PLAYTEST_COMMANDS = commands({
  playtests: { label: 'Playtests', icon: Users, ...dockTab('playtests') },
  addPlaytests: { label: 'Add playtests…', icon: UserPlus, enabled: hasProject, run: choosePlaytests },
});

export const playtestsFeature: Feature = {
  commands: PLAYTEST_COMMANDS,
  overlays: [{ layer: 'over_level', paint: paintFan }],
  start: () => useFan.subscribe(requestFrame),
  startInWindow: followProject,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    playtests: typeof PLAYTEST_COMMANDS;
  }
}
