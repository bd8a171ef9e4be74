import { useEffect, useLayoutEffect, useRef, type KeyboardEvent, type RefObject } from 'react';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { episodeRef, setCollapsed, type ListRow } from '../../editor/documents/level-list.ts';
import { summaryOf } from '../../editor/documents/workspace.ts';
import { moveEpisode, renameEpisode } from './episodes.ts';
import { renameLevel, shiftLevel } from './levels.ts';
import { buttonOf, rowAround, rowButtons } from './rows.ts';

const DIRECTIONS: Record<string, 1 | -1> = { ArrowUp: -1, PageUp: -1, ArrowDown: 1, PageDown: 1 };

/** A row that is renamed or moves to another episode is a new element, and would lose the focus. */
function useFocusKeptOnRow(list: RefObject<HTMLElement | null>): void {
  const last = useRef<ReturnType<typeof rowAround>>(null);
  useEffect(() => {
    const listening = new AbortController();
    const note = ({ target }: FocusEvent): void => void (last.current = rowAround(target!));
    addEventListener('focusin', note, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  useLayoutEffect(() => {
    if (last.current?.element.isConnected === false && document.activeElement === document.body)
      buttonOf(list.current!, last.current)?.focus();
  });
}

/** The arrows walk the rows and fold episodes, with Alt they move a row, and F2 renames it. */
export function useListKeys(
  project: ProjectView,
  list: RefObject<HTMLElement | null>,
): (event: KeyboardEvent) => void {
  useFocusKeptOnRow(list);

  const shift = ({ episode, file }: ListRow, direction: 1 | -1): void => {
    if (file !== null) void shiftLevel(file, direction);
    else if (episode + direction in project.episodes)
      void moveEpisode(episodeRef(project, episode)!, episode + direction);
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

    if (altKey && direction) shift(row, direction);
    else if (next !== undefined) buttons[next]?.focus();
    else if (key === 'F2') rename(row);
    else if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    else if (row.file === null) setCollapsed(project, row.episode, key === 'ArrowLeft');
    else if (key === 'ArrowLeft') buttonOf(list.current!, { episode: row.episode, file: null })?.focus();
    event.preventDefault();
  };
}
