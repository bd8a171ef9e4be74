import type { Feature } from '../../editor/features.ts';
import { useSavedProp } from '../prop-editor/index.ts';
import { LIBRARY_COMMANDS } from './commands.ts';
import { revealInLibrary, watchLibrary } from './library-state.ts';

export const libraryFeature: Feature = {
  commands: LIBRARY_COMMANDS,
  start: () => useSavedProp.subscribe(({ id }) => revealInLibrary(id)),
  startInWindow: watchLibrary,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    library: typeof LIBRARY_COMMANDS;
  }
}
