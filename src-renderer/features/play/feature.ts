import type { Feature } from '../../editor/features.ts';
import { PLAY_COMMANDS } from './commands.ts';
import { paintJointLoads, useJointLoads } from './joint-loads.ts';
import { paintAim, paintLastTrails, runAnimation } from './paint-run.ts';
import { stopPlayOnLevelSwitch } from './play.ts';
import { slingTool } from './sling-tool.ts';

export const playFeature: Feature = {
  commands: PLAY_COMMANDS,
  commandStores: [useJointLoads],
  tools: { run: slingTool },
  overlays: [
    { layer: 'under_level', paint: paintLastTrails },
    { layer: 'over_level', paint: paintJointLoads },
    { layer: 'over_selection', paint: paintAim },
  ],
  animation: runAnimation,
  start: stopPlayOnLevelSwitch,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    play: typeof PLAY_COMMANDS;
  }
}
