import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { episodeRef, type ListRow } from '../../editor/documents/level-list.ts';
import { currentProject } from '../../editor/documents/workspace.ts';
import type { RowDrag } from '../../ui/row-drag.ts';
import { moveEpisode } from './episodes.ts';
import { moveLevel } from './levels.ts';
import { rowAround, sameRow } from './rows.ts';

/** A level that is dropped `into` an episode's heading, or its empty space, goes to its end. */
export interface Drop extends ListRow {
  side: 'before' | 'after' | 'into';
}

function sideOf(element: Element, y: number): Drop['side'] {
  const { top, height } = element.getBoundingClientRect();
  return y < top + height / 2 ? 'before' : 'after';
}

/**
 * A dragged episode takes the place of the one that it is dropped on, since that one's middle may be far out of view.
 */
function dropAt(dragged: ListRow, [x, y]: Vec): Drop | null {
  const over = rowAround(document.elementFromPoint(x, y));
  if (!over) return null;
  const { episode, file, element } = over;
  const drop: Drop =
    dragged.file === null
      ? { episode, file: null, side: episode < dragged.episode ? 'before' : 'after' }
      : { episode, file, side: file === null ? 'into' : sideOf(element, y) };
  return sameRow(dragged, drop) ? null : drop;
}

function carryOut(project: ProjectView, dragged: ListRow, { episode, file, side }: Drop): Promise<void> {
  if (dragged.file === null) return moveEpisode(episodeRef(project, dragged.episode)!, episode);
  const past = side === 'after' ? 1 : 0;
  const others = project.episodes[episode]!.levels.filter((level) => level.file !== dragged.file);
  const place = side === 'into' ? others.length : others.findIndex((level) => level.file === file) + past;
  return moveLevel(dragged.file, episode, place);
}

/** A drag of a level or an episode. */
export function levelDrag(list: HTMLElement, dragged: ListRow): RowDrag<Drop> {
  return {
    list,
    placeAt: (pointer) => dropAt(dragged, pointer),
    onDrop: (drop) => void carryOut(currentProject(), dragged, drop),
  };
}
