import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import {
  useEffect,
  useId,
  useMemo,
  useRef,
  type PointerEvent,
  type ReactElement,
  type SyntheticEvent,
} from 'react';
import { groupsAround, hasFlag, type GroupHierarchy } from '../../../src-shared/model/groups.ts';
import type { Catalogue } from '../../../src-shared/model/scene.ts';
import { isEditing } from '../../editor/commands/command.ts';
import { EnabledItems } from '../../editor/commands/CommandMenu.tsx';
import { useRowDrag } from '../../editor/controls/use-row-drag.ts';
import { select } from '../../editor/documents/edits.ts';
import { currentSelection, useWorkspace } from '../../editor/documents/workspace.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';
import { ContextMenu } from '../../ui/Menu.tsx';
import { useRem } from '../../ui/rem.ts';
import { TREE_MENU } from '../menus/index.ts';
import { ObjectRow } from './ObjectRow.tsx';
import { treeDrag } from './tree-drag.ts';
import { chooseRow, startRenaming, treeKey } from './tree-input.ts';
import type { Place } from './tree-moves.ts';
import type { TreeRow } from './tree-rows.ts';
import { useTree } from './tree-state.ts';

/** In rem, as in the style sheet. */
const ROW_HEIGHT = 1.625;

/** Null if the event is not on a row. */
function rowIndexOf({ target }: SyntheticEvent): number | null {
  const row = (target as Element).closest<HTMLElement>('[data-index]');
  return row && Number(row.dataset['index']);
}

const isOnControl = ({ target }: SyntheticEvent): boolean =>
  (target as Element).closest('button, input') !== null;

/** A virtualised list: only the rows in view are rendered. The list holds the focus, and points at the cursor's row. */
export function TreeList({
  rows,
  hierarchy,
  catalogue,
}: {
  rows: TreeRow[];
  hierarchy: GroupHierarchy;
  catalogue: Catalogue;
}): ReactElement {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const rowHeight = useRem() * ROW_HEIGHT;
  const selection = useWorkspace(currentSelection);
  const selected = useMemo(() => new Set(selection), [selection]);
  const cursor = useTree((tree) => tree.cursor);
  const renaming = useTree((tree) => tree.renaming);
  const at = useMemo(() => rows.findIndex((row) => row.id === cursor), [rows, cursor]);
  const { drop, follow } = useRowDrag<TreeRow, Place>();

  // oxlint-disable-next-line react/incompatible-library -- This concerns React Compiler, which the build does not use.
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => list.current,
    estimateSize: () => rowHeight,
    overscan: 4,
    useFlushSync: false,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), at])].filter((index) => index >= 0).sort((a, b) => a - b),
  });
  useEffect(() => virtualizer.measure(), [virtualizer, rowHeight]);
  const followed = useRef('');
  useEffect(() => {
    // Opening a group above the cursor shifts its row too, and must not scroll away from that group.
    const state = `${cursor} ${renaming} ${rows[at]?.parent} ${rows[at]?.position}`;
    if (state !== followed.current)
      document.getElementById(`${id}-${at}`)?.scrollIntoView({ block: 'nearest' });
    followed.current = state;
  });

  const onPointerDown = (event: PointerEvent<HTMLElement>): void => {
    if (event.button !== 0 || isOnControl(event)) return;
    // Focus first, so that a field being typed in commits before the selection changes.
    event.currentTarget.focus({ preventScroll: true });
    const index = rowIndexOf(event);
    if (index === null) {
      const isOnScrollBar = event.nativeEvent.offsetX >= event.currentTarget.clientWidth;
      if (isEditing() && !isOnScrollBar) select([]);
      return;
    }
    const how = event.shiftKey ? 'range' : event.ctrlKey || event.metaKey ? 'toggle' : 'only';
    // A press on one of several selected rows may be the start of dragging them all.
    if (how !== 'only' || !selected.has(rows[index]!.id)) chooseRow(rows, index, how);
    if (how !== 'only' || !isEditing()) return;
    const onClick = (): void => chooseRow(rows, index, 'only');
    follow(event, rows[index]!, { ...treeDrag(event.currentTarget, rows, rowHeight), onClick });
  };

  const chosenOf = (row: TreeRow): 'selected' | 'within' | null => {
    if (selected.has(row.id)) return 'selected';
    return groupsAround(hierarchy, row.id).some((group) => selected.has(group.stage_object_id))
      ? 'within'
      : null;
  };

  return (
    <ContextMenu
      label="Objects"
      items={<EnabledItems groups={TREE_MENU} />}
      onOpen={(event) => {
        const index = rowIndexOf(event);
        if (index !== null && !selected.has(rows[index]!.id)) chooseRow(rows, index, 'only');
      }}
    >
      <div
        ref={list}
        className="panel-body tree"
        role="tree"
        aria-label="Objects"
        aria-multiselectable
        aria-activedescendant={at < 0 ? undefined : `${id}-${at}`}
        tabIndex={0}
        onPointerDown={onPointerDown}
        // The row's buttons are for the pointer, and leave the focus with the list.
        onMouseDown={(event) => (event.target as Element).closest('button') && event.preventDefault()}
        onDoubleClick={(event) =>
          rowIndexOf(event) !== null && !isOnControl(event) && startRenaming(rows[rowIndexOf(event)!]!)
        }
        onPointerOver={(event) =>
          useFeedback.setState({ hovered: rows[rowIndexOf(event) ?? -1]?.id ?? null })
        }
        onPointerLeave={() => useFeedback.setState({ hovered: null })}
        onKeyDown={(event) => {
          const page = Math.max(1, Math.floor(event.currentTarget.clientHeight / rowHeight) - 1);
          if (event.target === event.currentTarget && treeKey(event, rows, at, page)) event.preventDefault();
        }}
      >
        <div role="none" style={{ height: rows.length * rowHeight }}>
          {virtualizer.getVirtualItems().map(({ index }) => {
            const row = rows[index]!;
            return (
              <ObjectRow
                key={row.id}
                row={row}
                index={index}
                elementId={`${id}-${index}`}
                catalogue={catalogue}
                chosen={chosenOf(row)}
                isCursor={index === at}
                isHidden={hasFlag(hierarchy, row.object, 'hidden')}
                renaming={row.id === renaming}
                dropSide={drop?.id === row.id ? drop.side : undefined}
              />
            );
          })}
        </div>
      </div>
    </ContextMenu>
  );
}
