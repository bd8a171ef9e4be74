import type { Structure } from '../../../src-shared/api/library.ts';
import { PNG_URL } from '../../../src-shared/model/artwork.ts';
import { standingAlone } from '../../../src-shared/model/clipping.ts';
import { fragmentOf, type Fragment } from '../../../src-shared/model/copies.ts';
import { resourcePath } from '../../../src-shared/model/file-names.ts';
import { withOwnJoints } from '../../../src-shared/model/joint-edits.ts';
import { nameSome } from '../../../src-shared/model/naming.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { traitsOf } from '../../../src-shared/model/objects/index.ts';
import { BUILT_IN_PROPS } from '../../../src-shared/model/objects/prop.ts';
import { messageOf, plural } from '../../../src-shared/model/problem.ts';
import { findAsset, objectsOfType, type PropAsset } from '../../../src-shared/model/scene.ts';
import { entriesIn } from '../../../src-shared/model/tuning.ts';
import { assetIdsOf } from '../../../src-shared/model/used-assets.ts';
import { pngFromBase64 } from '../../drawing/images.ts';
import { showError } from '../../editor/attempt.tsx';
import { syncWithDisk } from '../../editor/documents/external-changes.ts';
import { changeFiles } from '../../editor/documents/file-steps.ts';
import { notifyWithUndo } from '../../editor/documents/undo.ts';
import { currentLevel, currentProject, documentFor, useWorkspace } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { base64Of } from '../../editor/host/picked-files.ts';
import { selectedWithMembers } from '../../editor/selection/selection.ts';
import { chooseTool } from '../../editor/tools/tool-state.ts';
import { ask } from '../../ui/dialogs.tsx';
import { askName } from '../../ui/NameDialog.tsx';
import { notify } from '../../ui/notices.ts';
import {
  assetOf,
  blankProp,
  draftOf,
  libraryStep,
  nameOfImage,
  partsFromImage,
  updatePlacements,
  writeProp,
  type LibraryStep,
} from '../prop-editor/index.ts';
import { revealInLibrary } from './library-state.ts';

/**
 * Returns the PNG as a blob, which the browser can keep on disk. As strings, a folder of them would fill the memory.
 */
async function propFromImage(file: File): Promise<[Blob, PropAsset]> {
  const draft = { ...draftOf({ ...blankProp(), name: nameOfImage(file) }), ...(await partsFromImage(file)) };
  return [pngFromBase64(draft.image!.source.slice(PNG_URL.length)), { ...assetOf(draft), image: undefined }];
}

/** Makes a prop of each image, and returns their ids. One that fails leaves no files, and does not stop the rest. */
export async function importImages(files: File[]): Promise<string[]> {
  const [made, failures]: [string[], string[]] = [[], []];
  if (files.length > 1) notify(`Tracing ${plural(files.length, 'image')}…`);
  const fail = (error: unknown): unknown => failures.push(messageOf(error));
  const traced: [Blob, PropAsset][] = [];
  for (const file of files) await propFromImage(file).then((prop) => traced.push(prop), fail);
  // Write them back to back, so that the watcher reports one change and the library is listed once.
  const step = libraryStep(
    traced.length === 1 ? `Add the prop “${traced[0]![1].name}”` : `Add ${plural(traced.length, 'prop')}`,
  );
  for (const [png, asset] of traced) {
    await base64Of(png)
      .then((base64) => writeProp(step, null, { ...asset, image: PNG_URL + base64 }, null))
      .then(({ id }) => made.push(id), fail);
  }
  if (made.length > 0) {
    await syncWithDisk();
    revealInLibrary(made[0]!);
    notify(
      `Made ${plural(made.length, 'prop')}. Double-click ${made.length > 1 ? 'one' : 'it'} in the library to edit it.`,
    );
  }
  if (failures.length > 0)
    await showError(
      `${plural(failures.length, 'image')} could not be imported`,
      new Error(failures.join('\n')),
    );
  return made;
}

/** What a structure of the selection would hold: its joints, no slingshot, and no tie to a group outside it. */
function selectionAsStructure(): Fragment {
  const objects = selectedWithMembers().filter((object) => !traitsOf(object).single);
  return fragmentOf(currentLevel()!, standingAlone(withOwnJoints(objects, currentLevel()!.scene.objects)));
}

export async function saveStructure(): Promise<void> {
  const [{ library }, { assets, tuning }, content] = [
    currentProject(),
    currentLevel()!,
    selectionAsStructure(),
  ];
  const { objects } = content;
  const name = await askName('Save as a structure', 'Save', objects.find(isGroup)?.name ?? 'Structure');
  if (name === null) return;
  const step = libraryStep(`Add the structure “${name}”`);
  // Save any prop embedded only in this level, or it would be missing wherever else the structure is stamped.
  for (const id of assetIdsOf(objects, tuning)) {
    const carried = !findAsset(library, id) && findAsset(assets, id);
    if (carried) await writeProp(step, id, carried, null);
  }
  const id = await changeFiles<string>(
    step.label,
    { kind: 'library', files: [], created: (saved) => [resourcePath(saved)], mergeKey: step.mergeKey },
    ({ root }) => api.saveStructure(root, name, content),
  );
  await syncWithDisk();
  revealInLibrary(id);
  notify(`Saved “${name}”. Drag it from the library to stamp it.`);
}

async function remove({ label, mergeKey }: LibraryStep, id: string): Promise<void> {
  const step = { files: [resourcePath(id)], reveal: () => revealInLibrary(id), mergeKey };
  await changeFiles(label, { kind: 'library', ...step }, ({ root }) => api.deleteFromLibrary(root, id));
  chooseTool('select');
  await syncWithDisk();
}

/** Stamps are copies, so no level changes. */
export async function deleteStructure({ id, name }: Structure): Promise<void> {
  const step = libraryStep(`Delete the structure “${name}”`);
  await remove(step, id);
  notifyWithUndo(step.label, `Deleted “${name}”.`);
}

/** Counts a prop's placements, including unsaved edits in the open levels. */
async function countPlacements(id: string): Promise<number> {
  const closed = (await api.usesOfProp(currentProject().root, id)).filter(({ file }) => !documentFor(file));
  const open = useWorkspace.getState().documents.filter(({ scene }) => !findAsset(scene.assets, id));
  const placed = open
    .flatMap(({ scene }) => objectsOfType(scene, 'prop'))
    .filter((prop) => prop.asset_id === id);
  return closed.reduce((sum, { placements }) => sum + placements, placed.length);
}

/** Deleting the project's copy of a built-in prop brings the built-in one back. An image stays in the project. */
export async function deleteProp(id: string): Promise<void> {
  const root = currentProject().root;
  const { asset } = await api.openProp(root, id);
  const reverts = id.startsWith(BUILT_IN_PROPS);
  const placements = await countPlacements(id);
  const shaped = entriesIn(currentProject().tuning, 'pigs').filter(({ prop }) => prop === id);
  const losses = [
    ...(placements > 0
      ? [
          `${plural(placements, 'placement')} will ${reverts ? 'become the built-in prop again' : 'turn into placeholders, until you relink them'}.`,
        ]
      : []),
    ...(shaped.length > 0
      ? [
          `It is the shape of ${nameSome(shaped.map(({ name }) => `“${name}”`))}, which will ${reverts ? 'take the built-in shape' : 'be round until you relink it'}.`,
        ]
      : []),
  ];
  if (losses.length > 0) {
    const answer = await ask({
      title: `${reverts ? 'Revert' : 'Delete'} “${asset.name}”?`,
      body: losses.join(' '),
      answers: [{ answer: 'yes', label: reverts ? 'Revert' : 'Delete', look: 'danger' }],
    });
    if (!answer) return;
  }
  const step = libraryStep(`${reverts ? 'Revert' : 'Delete'} the prop “${asset.name}”`);
  await remove(step, id);
  await updatePlacements(step, id, asset, findAsset(currentProject().library, id) ?? asset);
  notifyWithUndo(step.label, `${reverts ? 'Reverted' : 'Deleted'} “${asset.name}”.`);
}
