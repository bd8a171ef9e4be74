import type { CommandId } from '../../editor/commands/command.ts';
import { TEXT_COMMANDS } from '../../editor/commands/keyboard.ts';
import { commandOf, isEnabled, runCommand } from '../../editor/commands/registry.ts';
import { focusStage } from '../../editor/stage/input.ts';
import { dialogCommand, hasOpenDialog } from '../../ui/dialogs.tsx';
import { canUndoTyping, hasTypedText, isTyping } from '../../ui/keys.ts';

function actsOnText(id: CommandId): boolean {
  if (id === 'undo' || id === 'redo') return hasTypedText();
  if (id === 'copy' && getSelection()?.toString()) return true;
  return TEXT_COMMANDS.includes(id) && isTyping();
}

/** What an item of the native menu would do now. Null when that is nothing, and the item is then disabled. */
export function menuAction(id: CommandId): (() => void) | null {
  // Disable Undo once the field has nothing to undo, or the browser would undo in the previously edited field.
  if (id === 'undo' && hasTypedText() && !canUndoTyping()) return null;
  if (actsOnText(id)) return () => document.execCommand(id);
  const { overDialogs, keepsFocus } = commandOf(id);
  if (hasOpenDialog() && !overDialogs) return dialogCommand(id);
  if (!isEnabled(id)) return null;
  return () => {
    if (!keepsFocus) focusStage();
    runCommand(id);
  };
}
