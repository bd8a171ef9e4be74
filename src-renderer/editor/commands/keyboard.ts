import { times } from '../../../src-shared/math/vec.ts';
import { hasOpenDialog } from '../../ui/dialogs.tsx';
import { disposeAll, listen, type Dispose } from '../../ui/dispose.ts';
import { ARROWS, isTyping, trackTypedText } from '../../ui/keys.ts';
import { keepUndoInFocusedField, leaveKeysToInputMethod } from '../../ui/text-guards.ts';
import { nudge } from '../selection/edit-selection.ts';
import { focusStage } from '../stage/input.ts';
import { cancelGesture, holdSpace, toolKey } from '../tools/controller.ts';
import { GRID_STEP } from '../tools/snapping.ts';
import { useEditor } from '../tools/tool-state.ts';
import { hasSelection } from './command.ts';
import { commandIds, commandOf, isEnabled, runCommand } from './registry.ts';
import { shortcutOf } from './shortcuts.ts';
import { endStepsOnInput } from './step-boundaries.ts';
import { directionOf } from './undo-commands.ts';

/** Elsewhere, Space, Enter and the arrows belong to the control that has the focus. */
function stageHasFocus(): boolean {
  return (
    document.activeElement === document.body || document.activeElement?.getAttribute('role') === 'application'
  );
}

/** Lists do not use a Space that they let through, so it pans the stage from there too. */
function pansFromList({ key }: KeyboardEvent): boolean {
  return key === ' ' && (document.activeElement?.matches('[role=tree], [role=listbox]') ?? false);
}

function stageKey({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (key === ' ') {
    holdSpace(true);
    return true;
  }
  if (ctrlKey || metaKey) return false;
  if (toolKey(key, shiftKey)) return true;
  const arrow = ARROWS[key];
  if (arrow && hasSelection()) nudge(times(arrow, shiftKey ? GRID_STEP : 1));
  return arrow !== undefined;
}

/** Handles the undo and redo keys. During a drag, undo cancels the drag. */
function undoKey(event: KeyboardEvent): boolean {
  const direction = directionOf(event);
  if (direction === 'undo' && useEditor.getState().gesturing) cancelGesture();
  else if (direction) runCommand(direction);
  return direction !== undefined;
}

function commandKey(event: KeyboardEvent): boolean {
  const shortcut = shortcutOf(event);
  const bound = commandIds().filter(
    (id) => commandOf(id).keys?.includes(shortcut) && (!isTyping() || commandOf(id).whileTyping),
  );
  if (bound.length === 0) return false;
  // Leaving the field commits it, so that Save includes what was typed.
  if (isTyping() && !bound.some((id) => commandOf(id).keepsFocus)) focusStage();
  const id = bound.find(isEnabled);
  if (id && (!event.repeat || commandOf(id).repeats)) runCommand(id);
  // On a German layout, Ctrl and + maps to Mod+]. If that command is disabled, let the browser zoom as usual.
  return id !== undefined || event.key !== '+';
}

/** macOS passes any unprevented Cmd shortcut to the native menu, which would act on the level from a text field. */
function keepFromMacMenu(event: KeyboardEvent): void {
  if (!event.metaKey || !isTyping()) return;
  const shortcut = shortcutOf(event);
  const isForLevel = commandIds().some((id) => {
    const { keys, whileTyping } = commandOf(id);
    return keys?.includes(shortcut) && !whileTyping && !TEXT_COMMANDS.includes(id);
  });
  if (isForLevel) event.preventDefault();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || hasOpenDialog() || document.activeElement?.closest('[role=menu]')) return;
  // A key that is used must be prevented, or the browser or the native menu acts on it too.
  const isForStage = stageHasFocus() || pansFromList(event);
  if ((isForStage && stageKey(event)) || undoKey(event) || commandKey(event)) event.preventDefault();
}

export function listenToKeys(): Dispose {
  return disposeAll(
    leaveKeysToInputMethod(),
    keepUndoInFocusedField(),
    trackTypedText(),
    endStepsOnInput(),
    listen('keydown', keepFromMacMenu, true),
    listen('keydown', onKeyDown),
    listen('keyup', ({ key }) => key === ' ' && holdSpace(false)),
    listen('blur', () => {
      holdSpace(false);
      cancelGesture();
    }),
  );
}

/**
 * On macOS these arrive through the native menu: a text field's undo, clipboard and select-all, and copying any text.
 */
export const TEXT_COMMANDS = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'];
