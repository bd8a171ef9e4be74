import type { Feature } from '../../editor/features.ts';
import { TERRAIN_COMMANDS } from './commands.ts';
import { cornerTool } from './corner-tool.ts';
import { deleteCorner, hasChosenCorner, keepChosenCornerTrue, nudgeCorner } from './corners.ts';
import { paintOutline } from './paint-outline.ts';
import { terrainTool } from './terrain-tool.ts';

declare module '../../editor/tools/tool.ts' {
  interface Tools {
    terrain: Tool;
    corners: Tool;
  }
}

export const terrainFeature: Feature = {
  commands: TERRAIN_COMMANDS,
  tools: { terrain: terrainTool, corners: cornerTool },
  chosenPart: () => (hasChosenCorner() ? { nudge: nudgeCorner, remove: deleteCorner } : undefined),
  overlays: [{ layer: 'over_selection', paint: paintOutline }],
  start: keepChosenCornerTrue,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    terrain: typeof TERRAIN_COMMANDS;
  }
}
