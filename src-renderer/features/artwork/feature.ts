import { followDecoding } from '../../editor/documents/artwork-problems.ts';
import type { Feature } from '../../editor/features.ts';
import { ARTWORK_COMMANDS } from './commands.ts';

export const artworkFeature: Feature = {
  commands: ARTWORK_COMMANDS,
  startInWindow: followDecoding,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    artwork: typeof ARTWORK_COMMANDS;
  }
}
