import { clamp } from '../../../src-shared/math/scalar.ts';
import { withMembers } from '../../../src-shared/model/groups.ts';
import { currentSelection } from '../../editor/documents/workspace.ts';
import { currentHierarchy } from '../../editor/selection/selection.ts';
import type { RowDrag } from '../../ui/row-drag.ts';
import { moveSelectionTo } from './tree-input.ts';
import type { Place } from './tree-moves.ts';
import type { TreeRow } from './tree-rows.ts';

/** `y` is in rows from the top of the list. */
function placeAt(rows: TreeRow[], y: number): Place {
  const row = rows[Math.max(0, Math.floor(y))];
  if (!row) return { side: 'below', id: rows.findLast(({ depth }) => depth === 0)!.id };
  const within = y < 0 ? 0 : y % 1;
  const { id, expanded } = row;
  if (expanded === undefined) return { side: within < 0.5 ? 'above' : 'below', id };
  // Just below an open group's row counts as inside it, where its first member is.
  return { side: within < 0.25 ? 'above' : within > 0.75 && !expanded ? 'below' : 'inside', id };
}

/** A drag of the selected rows. Most rows are not rendered, so the drop place is computed from the row height. */
export function treeDrag(list: HTMLElement, rows: TreeRow[], rowHeight: number): RowDrag<Place> {
  let moving: Set<string> | undefined;
  return {
    list,
    placeAt([, y]) {
      const { top, bottom } = list.getBoundingClientRect();
      const under = placeAt(rows, (clamp(y, top, bottom) - top + list.scrollTop) / rowHeight);
      moving ??= withMembers(currentHierarchy(), currentSelection());
      return moving.has(under.id) ? null : under;
    },
    onDrop: moveSelectionTo,
  };
}
