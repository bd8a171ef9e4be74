import type { Feature } from '../../editor/features.ts';
import { STICKMAN_COMMANDS } from './commands.ts';
import { paintRoutes } from './paint-routes.ts';
import { orderPins } from './pins.ts';
import { routeTool } from './route-tool.ts';
import { followRoutes } from './routes.ts';

declare module '../../editor/tools/tool.ts' {
  interface Tools {
    route: Tool;
  }
}

export const stickmanFeature: Feature = {
  commands: STICKMAN_COMMANDS,
  tools: { route: routeTool },
  handles: orderPins,
  overlays: [{ layer: 'over_selection', paint: paintRoutes }],
  startInWindow: followRoutes,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    stickman: typeof STICKMAN_COMMANDS;
  }
}
