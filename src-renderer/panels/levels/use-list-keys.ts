import { useLayoutEffect, useRef, type KeyboardEvent, type RefObject } from 'react';
import type { ProjectView } from '../../../src-shared/api.ts';
import { moveEpisode, renameEpisode } from '../../actions/episodes.ts';
import { renameLevel, shiftLevel } from '../../actions/levels.tsx';
import { summaryOf } from '../../state/editions.ts';
import { episodeRef, setCollapsed, type ListRow } from '../../state/level-list.ts';
import { buttonOf, rowAround, rowButtons } from './rows.ts';

const DIRECTIONS: Record<string, 1 | -1> = { ArrowUp: -1, PageUp: -1, ArrowDown: 1, PageDown: 1 };

/** The arrows walk the rows and fold episodes, with Alt they move a row, and F2 renames it. */
export function useListKeys(
  project: ProjectView,
  list: RefObject<HTMLElement | null>,
): (event: KeyboardEvent) => void {
  // A level that moves to another episode is a new element, and would lose the focus.
  const moved = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (moved.current !== null && document.activeElement === document.body)
      buttonOf(list.current!, { episode: 0, file: moved.current })?.focus();
  });

  const shift = async ({ episode, file }: ListRow, direction: 1 | -1): Promise<void> => {
    if (file === null) {
      if (episode + direction in project.episodes)
        await moveEpisode(episodeRef(project, episode)!, episode + direction);
      return;
    }
    moved.current = file;
    await shiftLevel(file, direction);
    requestAnimationFrame(() => (moved.current = null));
  };

  const rename = ({ episode, file }: ListRow): void => {
    if (file === null) void renameEpisode(episodeRef(project, episode)!);
    else if (summaryOf(file)?.error === null) void renameLevel(file);
  };

  return (event) => {
    const { key, altKey, ctrlKey, metaKey } = event;
    const row = rowAround(event.target);
    if (!row || ctrlKey || metaKey) return;
    const buttons = rowButtons(list.current!);
    const at = buttons.findIndex((button) => row.element.contains(button));
    const next = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: buttons.length - 1 }[key];
    const direction = DIRECTIONS[key];

    if (altKey && direction) void shift(row, direction);
    else if (next !== undefined) buttons[next]?.focus();
    else if (key === 'F2') rename(row);
    else if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    else if (row.file === null) setCollapsed(project, row.episode, key === 'ArrowLeft');
    else if (key === 'ArrowLeft') buttonOf(list.current!, { episode: row.episode, file: null })?.focus();
    event.preventDefault();
  };
}
