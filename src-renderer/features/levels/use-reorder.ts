import { useState, type DOMAttributes, type DragEvent } from 'react';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { episodeRef, type ListRow } from '../../editor/documents/level-list.ts';
import { moveEpisode } from './episodes.ts';
import { moveLevel } from './levels.ts';
import { rowAround, sameRow } from './rows.ts';

/** A level that is dropped `into` an episode's heading, or its empty space, goes to its end. */
export interface Drop extends ListRow {
  side: 'before' | 'after' | 'into';
}

function sideOf(element: Element, { clientY }: DragEvent): Drop['side'] {
  const { top, height } = element.getBoundingClientRect();
  return clientY < top + height / 2 ? 'before' : 'after';
}

/** An episode takes the place of the one that it is dropped on, whose middle may be far out of view. */
function dropAt(dragged: ListRow, event: DragEvent): Drop | null {
  const over = rowAround(event.target);
  if (!over) return null;
  const { episode, file, element } = over;
  const drop: Drop =
    dragged.file === null
      ? { episode, file: null, side: episode < dragged.episode ? 'before' : 'after' }
      : { episode, file, side: file === null ? 'into' : sideOf(element, event) };
  return sameRow(dragged, drop) ? null : drop;
}

function carryOut(project: ProjectView, dragged: ListRow, { episode, file, side }: Drop): Promise<void> {
  if (dragged.file === null) return moveEpisode(episodeRef(project, dragged.episode)!, episode);
  const past = side === 'after' ? 1 : 0;
  const others = project.episodes[episode]!.levels.filter((level) => level.file !== dragged.file);
  const place = side === 'into' ? others.length : others.findIndex((level) => level.file === file) + past;
  return moveLevel(dragged.file, episode, place);
}

/** Dragging levels and episodes. The handlers go on the list. */
export function useReorder(project: ProjectView): {
  dragged: ListRow | null;
  drop: Drop | null;
  handlers: DOMAttributes<HTMLElement>;
} {
  const [dragged, setDragged] = useState<ListRow | null>(null);
  const [drop, setDrop] = useState<Drop | null>(null);
  const end = (): void => {
    setDragged(null);
    setDrop(null);
  };
  const handlers: DOMAttributes<HTMLElement> = {
    onDragStart: ({ target, dataTransfer }) => {
      // Some browsers start no drag that carries nothing.
      dataTransfer.setData('application/x-topple-row', '');
      dataTransfer.effectAllowed = 'move';
      setDragged(rowAround(target));
    },
    onDragOver: (event) => {
      const next = dragged && dropAt(dragged, event);
      setDrop((last) => (sameRow(last, next) && last?.side === next?.side ? last : next));
    },
    onDragLeave: ({ currentTarget, relatedTarget }) => {
      if (!currentTarget.contains(relatedTarget as Node | null)) setDrop(null);
    },
    onDrop: (event) => {
      const last = dragged && dropAt(dragged, event);
      if (last) void carryOut(project, dragged, last);
      end();
    },
    onDragEnd: end,
  };
  return { dragged, drop, handlers };
}
