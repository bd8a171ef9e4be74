import type { Feature } from '../../editor/features.ts';
import { disposeAll } from '../../ui/dispose.ts';
import { guardUnsavedWork } from './closing.ts';
import { SAVING_COMMANDS } from './commands.ts';
import { watchFolder } from './lost-folder.tsx';
import { watchConnection } from './lost-host.tsx';
import { keepRecoveryCopies } from './recovery-copies.ts';

export const savingFeature: Feature = {
  commands: SAVING_COMMANDS,
  startInWindow: () => disposeAll(keepRecoveryCopies(), watchConnection(), watchFolder(), guardUnsavedWork()),
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    saving: typeof SAVING_COMMANDS;
  }
}
