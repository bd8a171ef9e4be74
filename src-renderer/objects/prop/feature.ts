import type { Feature } from '../../editor/features.ts';
import { disposeAll } from '../../ui/dispose.ts';
import { PROP_COMMANDS } from './commands.ts';
import { endStaleMotionPreview, motionAnimation, useMotionPreview } from './motion-preview.ts';
import { paintPaths } from './paint-paths.ts';
import { paintUseSpots } from './paint-spots.ts';
import { paintMovementTargets } from './paint-targets.ts';
import { endStalePathTool, pathTool } from './path-tool.ts';
import { chosenStop, keepChosenStopTrue } from './stops.ts';

declare module '../../editor/tools/tool.ts' {
  interface Tools {
    path: Tool;
  }
}

export const propFeature: Feature = {
  commands: PROP_COMMANDS,
  commandStores: [useMotionPreview],
  tools: { path: pathTool },
  chosenPart: chosenStop,
  overlays: [
    { layer: 'over_level', paint: paintPaths },
    { layer: 'over_level', paint: paintMovementTargets },
    { layer: 'over_selection', paint: paintUseSpots },
  ],
  animation: motionAnimation,
  start: () => disposeAll(endStalePathTool(), keepChosenStopTrue(), endStaleMotionPreview()),
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    prop: typeof PROP_COMMANDS;
  }
}
