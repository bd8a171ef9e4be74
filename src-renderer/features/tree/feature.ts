import type { Feature } from '../../editor/features.ts';
import { TREE_COMMANDS } from './commands.ts';
import { useTree } from './tree-state.ts';

export const treeFeature: Feature = {
  commands: TREE_COMMANDS,
  commandStores: [useTree],
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    tree: typeof TREE_COMMANDS;
  }
}
