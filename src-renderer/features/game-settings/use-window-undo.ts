import { useEffect, useState } from 'react';
import { directionOf } from '../../editor/commands/undo-commands.ts';
import { nextStep, useHistory, type Direction, type Step } from '../../editor/documents/history.ts';
import { travel } from '../../editor/documents/undo.ts';
import { useDialogCommands } from '../../ui/dialogs.tsx';
import { listen } from '../../ui/dispose.ts';

/** The subjects of the steps that the window's pages make begin with one of these. */
const OWN_KINDS = ['settings', 'artwork', 'words'];

function isOwn({ changes }: Step): boolean {
  return changes.some(({ subject }) => OWN_KINDS.some((kind) => subject.startsWith(kind)));
}

/** Undo and redo inside the window. They stop at an earlier edit of a level, which the window would hide. */
export function useWindowUndo(): Record<Direction, (() => void) | false> {
  const history = useHistory();
  const [reaches] = useState(() => {
    const earlier = new Set([...history.past, ...history.future]);
    return (step: Step): boolean => !earlier.has(step) || isOwn(step);
  });
  const command = (direction: Direction): (() => void) | false => {
    const step = nextStep(direction, undefined, history);
    return step !== undefined && reaches(step) && (() => travel(direction, { onlyIf: reaches }));
  };
  const commands = { undo: command('undo'), redo: command('redo') };
  useDialogCommands(commands);
  useEffect(
    () =>
      listen('keydown', (event) => {
        const direction = directionOf(event);
        const front = [...document.querySelectorAll('[role=dialog]')].at(-1);
        if (!direction || event.defaultPrevented || !front?.querySelector('.game-settings')) return;
        event.preventDefault();
        travel(direction, { onlyIf: reaches });
      }),
    [reaches],
  );
  return commands;
}
