import { ChevronsDownUp, Eye, LockOpen, Pencil, Search, SquareDashedMousePointer } from 'lucide-react';
import { flushSync } from 'react-dom';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { isPlaceholder } from '../../../src-shared/model/objects/placeholder.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { commands, hasLevel, isEditing, type Command } from '../../editor/commands/command.ts';
import { select } from '../../editor/documents/edits.ts';
import { currentDocument, selectedObjects } from '../../editor/documents/workspace.ts';
import { showSidebarPanel } from '../../editor/preferences.ts';
import { isFlagged, setFlag, type Flag } from '../../editor/selection/object-flags.ts';
import { idsOf, selectedWithMembers } from '../../editor/selection/selection.ts';
import { useTree } from './tree-state.ts';

export const TREE_SEARCH_ID = 'tree-search';

const knownSelected = (): SceneObject[] => selectedObjects().filter((object) => !isPlaceholder(object));

function flagSwitch(flag: Flag): Omit<Command, 'label'> {
  const checked = (): boolean =>
    knownSelected().length > 0 && knownSelected().every((object) => isFlagged(object, flag));
  return {
    enabled: () => isEditing() && knownSelected().length > 0,
    checked,
    run: () => setFlag(knownSelected(), flag, !checked()),
  };
}

function clearAll(flag: Flag): Omit<Command, 'label'> {
  const objects = (): SceneObject[] => currentDocument()!.scene.objects;
  return {
    enabled: () => isEditing() && objects().some((object) => isFlagged(object, flag)),
    run: () => setFlag(objects(), flag, false),
  };
}

/** Renders synchronously, because a field in a collapsed panel cannot take the focus. */
function showTree(): void {
  flushSync(() => showSidebarPanel('objects'));
}

function findObject(): void {
  showTree();
  flushSync(() => useTree.setState(({ search }) => ({ search: search ?? '' })));
  document.querySelector<HTMLInputElement>(`#${TREE_SEARCH_ID}`)?.focus();
}

function startRenaming(): void {
  showTree();
  const { cursor } = useTree.getState();
  const objects = knownSelected();
  const { stage_object_id: id } =
    objects.find((object) => object.stage_object_id === cursor) ?? objects.at(-1)!;
  useTree.setState({ renaming: id, cursor: id });
}

export const TREE_COMMANDS = commands({
  findObject: {
    label: 'Find an object',
    icon: Search,
    keys: ['Mod+F'],
    whileTyping: true,
    enabled: hasLevel,
    run: findObject,
  },
  renameObject: {
    label: 'Rename',
    icon: Pencil,
    keys: ['F2'],
    enabled: () => isEditing() && knownSelected().length > 0,
    run: startRenaming,
  },
  selectMembers: {
    label: 'Select the members',
    icon: SquareDashedMousePointer,
    enabled: () => isEditing() && selectedObjects().some(isGroup),
    run: () => select(idsOf(selectedWithMembers().filter((object) => !isGroup(object)))),
  },
  hide: { label: 'Hide', keys: ['Mod+Shift+H'], ...flagSwitch('hidden') },
  lock: { label: 'Lock', keys: ['Mod+Shift+L'], ...flagSwitch('locked') },
  showAll: { label: 'Show all', icon: Eye, ...clearAll('hidden') },
  unlockAll: { label: 'Unlock all', icon: LockOpen, ...clearAll('locked') },
  shutGroups: {
    label: 'Collapse all groups',
    icon: ChevronsDownUp,
    enabled: () => useTree.getState().opened.size > 0,
    run: () => useTree.setState({ opened: new Set() }),
  },
});
