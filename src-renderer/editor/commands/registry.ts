import { watchAll, type Dispose } from '../../ui/dispose.ts';
import { attempt } from '../attempt.tsx';
import { contributions } from '../features.ts';
import { chosenTool } from '../tools/controller.ts';
import { useEditor } from '../tools/tool-state.ts';
import type { Command, CommandId } from './command.ts';

export function commandIds(): CommandId[] {
  return contributions('commands').flatMap((table) => Object.keys(table) as CommandId[]);
}

export function isCommandId(id: string): id is CommandId {
  return contributions('commands').some((table) => Object.hasOwn(table, id));
}

export function commandOf(id: CommandId): Command {
  return contributions('commands').find((table) => Object.hasOwn(table, id))![id]!;
}

export function isEnabled(id: CommandId): boolean {
  return commandOf(id).enabled?.() ?? true;
}

/** Does nothing during a drag, whose release would overwrite the command's edit. */
export function runCommand(id: CommandId): void {
  if (!isEnabled(id) || useEditor.getState().gesturing) return;
  if (commandOf(id).finishesDrawing) chosenTool().finish?.();
  void attempt(`${commandOf(id).label.replace('…', '')} did not work`, commandOf(id).run);
}

export function watchCommands(listener: () => void): Dispose {
  return watchAll(contributions('commandStores').flat(), listener);
}
