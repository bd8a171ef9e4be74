import { Castle, ImagePlus, PencilRuler, Plus, Search } from 'lucide-react';
import { flushSync } from 'react-dom';
import { findAsset } from '../../src-shared/model/scene.ts';
import { importImages, saveStructure } from '../actions/library.ts';
import { chooseImages } from '../host/image-files.ts';
import { editProp, newProp } from '../prop-editor/open.tsx';
import { useEditor } from '../state/editor.ts';
import { showSidebarPanel } from '../state/preferences.ts';
import { selectedWithMembers } from '../state/selection.ts';
import { currentLevel, selectedObjects } from '../state/workspace.ts';
import { shared } from '../ui/shared-value.ts';
import { commands, hasProject, hasSelection, isEditing, isRunning } from './command.ts';

export const LIBRARY_SEARCH_ID = 'library-search';

/** The prop that is about to be placed, or else the one that all of the selection places. */
function chosenProp(): string | undefined {
  const id =
    useEditor.getState().placing?.key ??
    shared(selectedObjects(), (object) => (object.type === 'prop' ? object.asset_id : undefined));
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
      hasSelection() && selectedWithMembers().some(({ type }) => type !== 'slingshot' && type !== 'group'),
    run: saveStructure,
  },
  searchLibrary: {
    label: 'Search the library',
    icon: Search,
    keys: ['/'],
    enabled: hasProject,
    run: searchLibrary,
  },
});
