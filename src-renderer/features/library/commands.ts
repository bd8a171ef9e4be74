import { Castle, ImagePlus, PencilRuler, Plus, Search } from 'lucide-react';
import { flushSync } from 'react-dom';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { traitsOf } from '../../../src-shared/model/objects/index.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import { findAsset } from '../../../src-shared/model/scene.ts';
import { commands, hasProject, hasSelection, isEditing, isRunning } from '../../editor/commands/command.ts';
import { currentLevel, selectedObjects } from '../../editor/documents/workspace.ts';
import { chooseImages } from '../../editor/host/image-files.ts';
import { showSidebarPanel } from '../../editor/preferences.ts';
import { selectedWithMembers } from '../../editor/selection/selection.ts';
import { useEditor } from '../../editor/tools/tool-state.ts';
import { shared } from '../../ui/shared-value.ts';
import { editProp, newProp } from '../prop-editor/index.ts';
import { importImages, saveStructure } from './library-files.ts';
import { missingByLevel, relink } from './relink.tsx';

export const LIBRARY_SEARCH_ID = 'library-search';

/** The prop that is about to be placed, or else the one that all the selected objects use. */
function chosenProp(): string | undefined {
  const id =
    useEditor.getState().placing?.key ??
    shared(selectedObjects(), (object) => (isProp(object) ? object.asset_id : undefined));
  return id !== undefined && findAsset(currentLevel()?.assets, id) ? id : undefined;
}

function searchLibrary(): void {
  flushSync(() => showSidebarPanel('library'));
  document.getElementById(LIBRARY_SEARCH_ID)?.focus();
}

const mayChangeLibrary = (): boolean => hasProject() && !isRunning();

export const LIBRARY_COMMANDS = commands({
  newProp: { label: 'New prop…', icon: Plus, enabled: mayChangeLibrary, run: newProp },
  editProp: {
    label: 'Edit the prop…',
    icon: PencilRuler,
    keys: ['Shift+P'],
    enabled: () => isEditing() && chosenProp() !== undefined,
    run: () => editProp(chosenProp()!),
  },
  importImages: {
    label: 'Make props from images…',
    icon: ImagePlus,
    enabled: mayChangeLibrary,
    run: async () => importImages(await chooseImages(true)),
  },
  saveStructure: {
    label: 'Save as a structure…',
    icon: Castle,
    keys: ['Shift+B'],
    enabled: () =>
      hasSelection() &&
      selectedWithMembers().some(
        (object) => !traitsOf(object).single && !traitsOf(object).linked && !isGroup(object),
      ),
    run: saveStructure,
  },
  searchLibrary: {
    label: 'Search the library',
    icon: Search,
    keys: ['/'],
    enabled: hasProject,
    run: searchLibrary,
  },
  relink: {
    label: 'Relink missing props…',
    enabled: () => !isRunning() && missingByLevel().size > 0,
    run: relink,
  },
});
