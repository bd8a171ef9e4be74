import { Redo2, Undo2 } from 'lucide-react';
import { hasTypedText } from '../../ui/keys.ts';
import { nextStep, type Direction } from '../documents/history.ts';
import { travel } from '../documents/undo.ts';
import { commands, isRunning, type Command } from './command.ts';
import { shortcutOf } from './shortcuts.ts';

const KEYS: Record<Direction, string[]> = { undo: ['Mod+Z'], redo: ['Mod+Shift+Z', 'Mod+Y'] };

/** Whether a key asks for an undo or a redo. Text that is still being typed has its field's own undo. */
export function directionOf(event: KeyboardEvent): Direction | undefined {
  if (hasTypedText()) return undefined;
  return (['undo', 'redo'] as const).find((direction) => KEYS[direction].includes(shortcutOf(event)));
}

function travelling(direction: Direction): Omit<Command, 'label'> {
  return {
    keys: KEYS[direction],
    repeats: true,
    keepsFocus: true,
    enabled: () =>
      nextStep(direction)?.changes.every(({ duringPlay }) => duringPlay || !isRunning()) ?? false,
    run: () => travel(direction),
  };
}

export const UNDO_COMMANDS = commands({
  undo: { label: 'Undo', icon: Undo2, ...travelling('undo') },
  redo: { label: 'Redo', icon: Redo2, ...travelling('redo') },
});
