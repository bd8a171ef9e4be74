import { ChevronDown, ChevronRight, Eye, EyeOff, Lock, LockOpen } from 'lucide-react';
import { memo, useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { kindLabel, objectLabel } from '../../../src-shared/model/naming.ts';
import { isPlaceholder } from '../../../src-shared/model/objects/placeholder.ts';
import type { Catalogue, SceneObject } from '../../../src-shared/model/scene.ts';
import { painterOf } from '../../drawing/objects/index.ts';
import { isEditing } from '../../editor/commands/command.ts';
import { selectedObjects } from '../../editor/documents/workspace.ts';
import { renameObject } from '../../editor/selection/edit-selection.ts';
import { flagVerb, isFlagged, setFlag, type Flag } from '../../editor/selection/object-flags.ts';
import { currentHierarchy } from '../../editor/selection/selection.ts';
import { ObjectIcon } from '../../objects/index.ts';
import type { Place } from './tree-moves.ts';
import type { TreeRow } from './tree-rows.ts';
import { setOpened, useTree } from './tree-state.ts';

const FLAG_ICONS = { locked: [LockOpen, Lock], hidden: [Eye, EyeOff] } as const;

/** Deeper rows are indented no further, so that their names stay in view. */
const DEEPEST_INDENT = 8;

/** A row's object may predate the last move, so edits look up the current one. */
const present = (id: string): SceneObject | undefined => currentHierarchy().byId.get(id);

function iconColours(object: SceneObject, catalogue: Catalogue): { fill: string; color: string } | undefined {
  const palette = painterOf(object).colours?.(object, catalogue);
  return palette && { fill: palette.fill, color: palette.edge };
}

function NameField({ id, label }: { id: string; label: string }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    input.current!.focus({ preventScroll: true });
    input.current!.select();
  }, []);
  return (
    <input
      ref={input}
      aria-label="New name"
      autoComplete="off"
      defaultValue={label}
      onBlur={({ target: { value } }) => {
        const object = present(id);
        if (object && value !== label) renameObject(object, value);
        useTree.setState({ renaming: null });
      }}
      onKeyDown={(event) => {
        if (!['Enter', 'Escape'].includes(event.key)) return;
        event.preventDefault();
        if (event.key === 'Escape') event.currentTarget.value = label;
        event.currentTarget.closest<HTMLElement>('[role=tree]')!.focus();
      }}
    />
  );
}

interface Props {
  row: TreeRow;
  index: number;
  elementId: string;
  catalogue: Catalogue;
  /** `within` means that it is inside a selected group. */
  chosen: 'selected' | 'within' | null;
  isCursor: boolean;
  /** By its own flag or a group's. */
  isHidden: boolean;
  renaming: boolean;
  dropSide: Place['side'] | undefined;
}

export const ObjectRow = memo(function ObjectRow(props: Props): ReactElement {
  const { row, index, elementId, catalogue, chosen, isCursor, isHidden, renaming, dropSide } = props;
  const { id, object, depth, expanded } = row;
  const Twisty = expanded ? ChevronDown : ChevronRight;
  const label = objectLabel(object, catalogue);
  const kind = kindLabel(object, catalogue);

  const flagButton = (flag: Flag): ReactElement => {
    const on = isFlagged(object, flag);
    const FlagIcon = FLAG_ICONS[flag][on ? 1 : 0];
    return (
      <button
        type="button"
        className="row-flag"
        tabIndex={-1}
        title={flagVerb(flag, !on)}
        aria-label={`${flagVerb(flag, !on)} ${label}`}
        data-on={on}
        onClick={() =>
          isEditing() && setFlag(chosen === 'selected' ? selectedObjects() : [present(id)!], flag, !on)
        }
      >
        <FlagIcon aria-hidden />
      </button>
    );
  };

  return (
    <div
      id={elementId}
      className="tree-row"
      role="treeitem"
      aria-label={[label, ...(['hidden', 'locked'] as const).filter((flag) => isFlagged(object, flag))].join(
        ', ',
      )}
      aria-level={depth + 1}
      aria-posinset={row.position}
      aria-setsize={row.siblings}
      aria-expanded={expanded}
      aria-selected={chosen === 'selected'}
      data-index={index}
      data-within={chosen === 'within'}
      data-cursor={isCursor}
      data-hidden={isHidden}
      data-drop={dropSide}
      style={{ '--index': index, '--depth': Math.min(depth, DEEPEST_INDENT) } as CSSProperties}
    >
      {expanded === undefined ? (
        <span className="twisty" />
      ) : (
        <button
          type="button"
          className="twisty"
          tabIndex={-1}
          aria-label={`${expanded ? 'Collapse' : 'Expand'} ${label}`}
          onClick={() => setOpened([id], !expanded)}
        >
          <Twisty aria-hidden />
        </button>
      )}
      <ObjectIcon object={object} className="row-icon" style={iconColours(object, catalogue)} aria-hidden />
      {renaming ? (
        <NameField id={id} label={label} />
      ) : (
        <>
          <span className="truncated" title={id}>
            {label}
            {label !== kind && expanded === undefined && <span className="row-kind">{kind}</span>}
          </span>
          {!isPlaceholder(object) && flagButton('locked')}
          {!isPlaceholder(object) && flagButton('hidden')}
        </>
      )}
    </div>
  );
});
