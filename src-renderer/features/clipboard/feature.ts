import type { Feature } from '../../editor/features.ts';
import { listenToClipboard } from './clipboard-keys.ts';
import { CLIPBOARD_COMMANDS } from './commands.ts';

export const clipboardFeature: Feature = {
  commands: CLIPBOARD_COMMANDS,
  startInWindow: listenToClipboard,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    clipboard: typeof CLIPBOARD_COMMANDS;
  }
}
