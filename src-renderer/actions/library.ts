import type { Structure } from '../../src-shared/api/library.ts';
import { BUILT_IN_PROPS } from '../../src-shared/model/create.ts';
import { parentIdOf } from '../../src-shared/model/groups.ts';
import { messageOf, plural } from '../../src-shared/model/problem.ts';
import { findAsset, objectsOfType, type PropAsset, type SceneObject } from '../../src-shared/model/scene.ts';
import { askName } from '../dialogs/NameDialog.tsx';
import { api } from '../host/api.ts';
import { assetOf, draftOf, NEW_PROP } from '../prop-editor/draft.ts';
import { nameOfImage, partsFromImage } from '../prop-editor/images.ts';
import { updatePlacements } from '../prop-editor/saving.ts';
import { chooseTool } from '../state/editor.ts';
import { revealInLibrary } from '../state/library.ts';
import { notify } from '../state/notices.ts';
import { idsOf, selectedWithMembers } from '../state/selection.ts';
import { currentLevel, currentProject, documentFor, useWorkspace } from '../state/workspace.ts';
import { ask } from '../ui/dialogs.tsx';
import { attempt, showError } from './attempt.tsx';
import { syncWithDisk } from './outside.ts';

async function propFromImage(file: File): Promise<PropAsset> {
  return assetOf({ ...draftOf({ ...NEW_PROP, name: nameOfImage(file) }), ...(await partsFromImage(file)) });
}

/** Makes a prop of each PNG. One that fails leaves nothing behind, and does not stop the rest. */
export async function importImages(files: File[]): Promise<void> {
  const root = currentProject().root;
  const [made, failures]: [string[], string[]] = [[], []];
  if (files.length > 1) notify(`Tracing ${plural(files.length, 'image')}…`);
  const fail = (error: unknown): unknown => failures.push(messageOf(error));
  const assets: PropAsset[] = [];
  for (const file of files) await propFromImage(file).then((asset) => assets.push(asset), fail);
  // Written in one run, they are one change to the watcher, and the library is listed once.
  for (const asset of assets)
    await api.saveProp(root, null, asset, null).then(({ id }) => made.push(id), fail);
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
}

/** What a structure of the selection would hold: no slingshot, and no tie to a group outside it. */
function selectionAsStructure(): SceneObject[] {
  const objects = selectedWithMembers().filter(({ type }) => type !== 'slingshot');
  const ids = new Set(idsOf(objects));
  return objects.map((object) =>
    object.type === 'placeholder' || ids.has(parentIdOf(object) ?? '')
      ? object
      : { ...object, parent: undefined },
  );
}

export async function saveStructure(): Promise<void> {
  const [{ root, library }, { assets }, objects] = [
    currentProject(),
    currentLevel()!,
    selectionAsStructure(),
  ];
  const name = await askName(
    'Save as a structure',
    'Save',
    objects.find((object) => object.type === 'group')?.name ?? 'Structure',
  );
  if (name === null) return;
  // A prop that only this level carries would be missing wherever else the structure is stamped.
  for (const id of new Set(objects.flatMap((object) => (object.type === 'prop' ? object.asset_id : [])))) {
    const carried = !findAsset(library, id) && findAsset(assets, id);
    if (carried) await api.saveProp(root, id, carried, null);
  }
  const id = await api.saveStructure(root, name, objects);
  await syncWithDisk();
  revealInLibrary(id);
  notify(`Saved “${name}”. Drag it from the library to stamp it.`);
}

async function remove(id: string, done: string, putBack: () => Promise<unknown>): Promise<void> {
  await api.deleteFromLibrary(currentProject().root, id);
  chooseTool('select');
  await syncWithDisk();
  notify(done, 'info', {
    label: 'Undo',
    run: () => void attempt('It could not be brought back', () => putBack().then(syncWithDisk)),
  });
}

/** Stamps are copies, so no level changes. */
export function deleteStructure({ id, name, objects }: Structure): Promise<void> {
  const root = currentProject().root;
  return remove(id, `Deleted “${name}”.`, () => api.saveStructure(root, name, objects));
}

/** As edited in the levels that are open, and else as on disk. */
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
  if (placements > 0) {
    const answer = await ask({
      title: `${reverts ? 'Revert' : 'Delete'} “${asset.name}”?`,
      body: `${plural(placements, 'placement')} will ${reverts ? 'become the built-in prop again' : 'turn into placeholders, until you relink them'}.`,
      answers: [{ answer: 'yes', label: reverts ? 'Revert' : 'Delete', look: 'danger' }],
    });
    if (!answer) return;
  }
  const inLibrary = (): PropAsset => findAsset(useWorkspace.getState().project?.library, id) ?? asset;
  await remove(id, `${reverts ? 'Reverted' : 'Deleted'} “${asset.name}”.`, async () => {
    const before = inLibrary();
    await api.saveProp(root, id, asset, null);
    await updatePlacements(root, id, before, asset);
  });
  await updatePlacements(root, id, asset, inLibrary());
}
