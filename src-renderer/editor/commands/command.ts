import type { LucideIcon } from 'lucide-react';
import { currentDocument, currentSelection, useWorkspace } from '../documents/workspace.ts';
import { usePlay } from '../play-state.ts';
import { showsDockTab, toggleDockTab, type DockTab } from '../preferences.ts';
import { chooseTool, useEditor } from '../tools/tool-state.ts';
import type { ToolName } from '../tools/tool.ts';

/** One thing that the designer can do. Menus, buttons, keys and the shortcut sheet are all made from these. */
export interface Command {
  label: string;
  icon?: LucideIcon;
  /** Such as `Mod+Shift+Z`; Mod is Cmd on macOS and Ctrl elsewhere. The first is the one shown. */
  keys?: string[];
  /** Its keys work in a text field too. */
  whileTyping?: boolean;
  /** The command depends on the current focus, so the focus is not moved to the stage first. */
  keepsFocus?: boolean;
  /** It does not affect the editor's state, so the native menu also offers it while a dialog is open. */
  overDialogs?: boolean;
  /** Holding the key repeats it. */
  repeats?: boolean;
  /** Finishes the tool's half-drawn shape first, which would otherwise be lost or left out of what is saved or run. */
  finishesDrawing?: boolean;
  enabled?: () => boolean;
  checked?: () => boolean;
  run: () => unknown;
}

/** Each feature declares its table of commands here, so that an id is checked wherever it is used. */
export interface CommandTables {}

export type CommandId = { [Name in keyof CommandTables]: keyof CommandTables[Name] }[keyof CommandTables];

export const hasProject = (): boolean => useWorkspace.getState().project !== null;
export const hasLevel = (): boolean => currentDocument() !== undefined;
export const isRunning = (): boolean => usePlay.getState().mode !== 'edit';
export const isEditing = (): boolean => hasLevel() && !isRunning();
export const hasSelection = (): boolean => isEditing() && currentSelection().length > 0;

/** Lets each entry be a full `Command` while its key stays a literal type. */
export function commands<Id extends string>(table: Record<Id, Command>): Record<Id, Command> {
  return table;
}

export function toolCommand(name: ToolName): Pick<Command, 'enabled' | 'checked' | 'run'> {
  return {
    enabled: isEditing,
    checked: () => useEditor.getState().tool === name,
    run: () => chooseTool(name),
  };
}

export function dockTab(tab: DockTab): Pick<Command, 'enabled' | 'checked' | 'run'> {
  return { enabled: hasProject, checked: () => showsDockTab(tab), run: () => toggleDockTab(tab) };
}
