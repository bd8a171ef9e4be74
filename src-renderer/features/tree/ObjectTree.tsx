import { Search, X } from 'lucide-react';
import { useEffect, useMemo, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { hierarchyOf, outermost } from '../../../src-shared/model/groups.ts';
import type { Assets } from '../../../src-shared/model/scene.ts';
import { isEditing } from '../../editor/commands/command.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { useNouns, useTuning } from '../../editor/documents/project-tuning.ts';
import {
  currentDocument,
  currentLevel,
  currentSelection,
  useWorkspace,
  type Workspace,
} from '../../editor/documents/workspace.ts';
import { reveal } from '../../editor/selection/selecting.ts';
import { currentHierarchy } from '../../editor/selection/selection.ts';
import { focusStage } from '../../editor/stage/input.ts';
import { Button } from '../../ui/Button.tsx';
import { TREE_SEARCH_ID } from './commands.ts';
import { chooseRow } from './tree-input.ts';
import { groupsHolding, matchesOf, rowsOf, steadyOutline } from './tree-rows.ts';
import { FRESH_TREE, setOpened, useTree } from './tree-state.ts';
import { TreeList } from './TreeList.tsx';

const NO_OBJECTS: never[] = [];
const NO_ASSETS: Assets = {};

const outlineOf = steadyOutline();

/** Opens the groups around what is selected elsewhere, and puts the cursor on it. */
function followSelection(now: Workspace, before: Workspace): void {
  if (now.currentFile !== before.currentFile) useTree.setState(FRESH_TREE);
  const selection = currentSelection(now);
  if (selection === currentSelection(before) || selection.length === 0) return;
  setOpened(groupsHolding(currentHierarchy(), selection), true);
  const { cursor } = useTree.getState();
  if (!selection.includes(cursor ?? ''))
    useTree.setState({ cursor: selection.at(-1)!, anchor: selection.at(-1)! });
}

/** The level's objects, front first. */
export function ObjectTree(): ReactElement {
  const panel = useRef<HTMLElement>(null);
  const objects = useWorkspace((workspace) =>
    outlineOf(currentDocument(workspace)?.scene.objects ?? NO_OBJECTS),
  );
  const assets = useWorkspace((workspace) => currentLevel(workspace)?.assets ?? NO_ASSETS);
  const tuning = useTuning();
  const nouns = useNouns();
  const catalogue = useMemo(() => ({ assets, tuning, nouns }), [assets, tuning, nouns]);
  const hasLevel = useWorkspace((workspace) => workspace.currentFile !== null);
  const search = useTree((tree) => tree.search);
  const opened = useTree((tree) => tree.opened);
  const renaming = useTree((tree) => tree.renaming);
  const words = search?.trim() ?? '';
  const matches = useMemo(
    () => (words ? matchesOf(objects, catalogue, words) : null),
    [objects, catalogue, words],
  );
  const rows = useMemo(() => rowsOf(objects, opened, matches), [objects, opened, matches]);
  useEffect(() => useWorkspace.subscribe(followSelection), []);
  useEffect(() => {
    if (renaming === null || rows.some(({ id }) => id === renaming)) return;
    // The object is hidden by the search or in a collapsed group, or an undo has removed it.
    setOpened(groupsHolding(currentHierarchy(), [renaming]), true);
    useTree.setState({ search: null, renaming: currentHierarchy().byId.has(renaming) ? renaming : null });
  }, [renaming, rows]);

  const endSearch = (): void => {
    useTree.setState({ search: null });
    focusStage();
  };
  const onSearchKey = ({ key }: KeyboardEvent): void => {
    if (key === 'Escape') return endSearch();
    if (!['Enter', 'ArrowDown'].includes(key) || rows.length === 0) return;
    chooseRow(
      rows,
      Math.max(
        0,
        rows.findIndex(({ id }) => matches?.has(id)),
      ),
      'only',
    );
    if (key === 'Enter' && matches && isEditing()) reveal(outermost(currentHierarchy(), [...matches]));
    panel.current!.querySelector<HTMLElement>('[role=tree]')!.focus();
  };

  return (
    <section ref={panel} className="panel objects" aria-label="Objects">
      <header>
        <h2>Objects</h2>
        <span className="help truncated" role="status">
          {hasLevel &&
            `${matches ? `${matches.size.toLocaleString('en-US')} of ` : ''}${objects.length.toLocaleString('en-US')}`}
        </span>
        <CommandButton id="findObject" />
      </header>
      {search !== null && (
        <div className="field tree-search">
          <Search aria-hidden />
          <input
            id={TREE_SEARCH_ID}
            aria-label="Search the objects"
            placeholder="Name, kind or id"
            autoComplete="off"
            value={search}
            onChange={(event) => useTree.setState({ search: event.target.value })}
            onFocus={(event) => event.target.select()}
            onKeyDown={(event) => {
              onSearchKey(event);
              // The focus has left the field, so the key would otherwise reach the commands too.
              if (document.activeElement !== event.target) event.preventDefault();
            }}
          />
          <Button look="quiet" icon={X} aria-label="End the search" onClick={endSearch} />
        </div>
      )}
      {rows.length > 0 ? (
        <TreeList rows={rows} hierarchy={hierarchyOf(objects)} catalogue={catalogue} />
      ) : (
        <p className="empty">
          {!hasLevel
            ? 'Open a level to see its objects.'
            : matches
              ? 'No object matches. Try a name, a kind or an id.'
              : 'Nothing here yet. Drag something from the library onto the stage.'}
        </p>
      )}
    </section>
  );
}
