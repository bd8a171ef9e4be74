import type { KeyboardEvent } from 'react';
import { clamp } from '../../../src-shared/math/scalar.ts';
import { outermost } from '../../../src-shared/model/groups.ts';
import { isPlaceholder } from '../../../src-shared/model/objects/placeholder.ts';
import { isEditing } from '../../editor/commands/command.ts';
import { select } from '../../editor/documents/edits.ts';
import { currentDocument, currentSelection } from '../../editor/documents/workspace.ts';
import { setObjects } from '../../editor/selection/edit-selection.ts';
import { currentHierarchy } from '../../editor/selection/selection.ts';
import { movedTo, placeBeside, type Direction, type Place } from './tree-moves.ts';
import { groupsHolding, type TreeRow } from './tree-rows.ts';
import { setOpened, useTree } from './tree-state.ts';

export type Choosing = 'only' | 'toggle' | 'range';

const MOVES: Record<string, Direction> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowRight: 'in',
  ArrowLeft: 'out',
};

/** Selecting a group already includes its members, so the two are never selected together. */
function toggled(id: string): string[] {
  const before = currentSelection();
  if (before.includes(id)) return before.filter((other) => other !== id);
  const around = groupsHolding(currentHierarchy(), [id]);
  return [...before.filter((other) => !around.has(other)), id];
}

export function chooseRow(rows: TreeRow[], index: number, how: Choosing): void {
  const { id } = rows[index]!;
  const { anchor } = useTree.getState();
  const anchorAt = how === 'range' ? rows.findIndex((row) => row.id === anchor) : -1;
  const from = anchorAt < 0 ? index : anchorAt;
  const range = rows.slice(Math.min(from, index), Math.max(from, index) + 1).map((row) => row.id);
  if (isEditing()) select(outermost(currentHierarchy(), how === 'toggle' ? toggled(id) : range));
  useTree.setState({ cursor: id, anchor: rows[from]!.id });
}

export function moveSelectionTo(place: Place): void {
  const before = currentDocument()!.scene.objects;
  const objects = movedTo(before, currentSelection(), place);
  if (objects === before) return;
  setObjects(place.side === 'inside' ? 'Move into a group' : 'Reorder', objects);
  setOpened(groupsHolding(currentHierarchy(), currentSelection()), true);
}

function moveByKey(cursor: string | undefined, direction: Direction): void {
  const ids = currentSelection();
  if (!isEditing() || ids.length === 0) return;
  const from = ids.find((id) => id === cursor) ?? ids[0]!;
  const place = placeBeside(currentDocument()!.scene.objects, ids, from, direction);
  if (place) moveSelectionTo(place);
}

/** The keys of a tree view. `page` is how many rows are in view. Returns whether the key was used. */
export function treeKey(event: KeyboardEvent, rows: TreeRow[], at: number, page: number): boolean {
  const { key, shiftKey, altKey } = event;
  const mod = event.ctrlKey || event.metaKey;
  const row = rows[at];
  const goTo = (index: number): void => {
    const target = clamp(index, 0, rows.length - 1);
    if (mod && !shiftKey) useTree.setState({ cursor: rows[target]!.id });
    else chooseRow(rows, target, shiftKey ? 'range' : 'only');
  };
  const target = {
    ArrowUp: at - 1,
    ArrowDown: at + 1,
    PageUp: at - page,
    PageDown: at + page,
    Home: 0,
    End: Infinity,
  }[key];

  if (altKey && MOVES[key]) moveByKey(row?.id, MOVES[key]);
  else if (target !== undefined) goTo(target);
  else if (!row) return false;
  else if (key === 'ArrowRight') {
    if (row.expanded === false) setOpened([row.id], true);
    else if (rows[at + 1]?.parent === row.id) goTo(at + 1);
  } else if (key === 'ArrowLeft') {
    if (row.expanded && useTree.getState().opened.has(row.id)) setOpened([row.id], false);
    else if (row.depth > 0) goTo(rows.findIndex(({ id }) => id === row.parent));
  } else if (key === ' ' && (mod || !currentSelection().includes(row.id))) {
    // Plain Space on a selected row is left to pan the stage.
    chooseRow(rows, at, 'toggle');
  } else if (key === 'Enter' && !mod) startRenaming(row);
  else return false;
  return true;
}

export function startRenaming({ id, object }: TreeRow): void {
  if (isEditing() && !isPlaceholder(object)) useTree.setState({ renaming: id });
}
