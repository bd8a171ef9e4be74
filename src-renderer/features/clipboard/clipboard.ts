import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { ToppleError } from '../../../src-shared/api/failure.ts';
import { boundsOverlap, centreOf, shiftBounds } from '../../../src-shared/math/bounds.ts';
import { digest } from '../../../src-shared/math/digest.ts';
import { add, subtract, type Vec } from '../../../src-shared/math/vec.ts';
import { imageAddress } from '../../../src-shared/model/artwork.ts';
import { clippingOf, unpack } from '../../../src-shared/model/clipping.ts';
import { rulesAmong } from '../../../src-shared/model/copies.ts';
import { isOutsideWorld } from '../../../src-shared/model/geometry.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { createProp } from '../../../src-shared/model/objects/prop.ts';
import { describeProblem } from '../../../src-shared/model/problem.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { pngFromBase64 } from '../../drawing/images.ts';
import { addObjects, withJointsToCopy } from '../../editor/documents/additions.ts';
import { newId } from '../../editor/documents/edits.ts';
import { projectNouns } from '../../editor/documents/project-tuning.ts';
import {
  currentLevel,
  currentProject,
  currentSelection,
  useWorkspace,
} from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { readAsPng } from '../../editor/host/image-files.ts';
import { readClipboard, type Pasted } from '../../editor/host/pasted.ts';
import { usePlay } from '../../editor/play-state.ts';
import { reveal } from '../../editor/selection/selecting.ts';
import { selectedWithMembers } from '../../editor/selection/selection.ts';
import { visibleBounds } from '../../editor/stage/camera.ts';
import { shiftInside } from '../../editor/tools/inside-world.ts';
import { snapperFor } from '../../editor/tools/snapping.ts';
import { chooseTool, gestureOver, useFeedback } from '../../editor/tools/tool-state.ts';
import { boundsOfAll, carried, measuredAmong } from '../../editor/tools/transform.ts';
import { notify } from '../../ui/notices.ts';
import { deletableAmong, explainLocks, removeObjects } from '../arrange/index.ts';
import { importImages } from '../library/index.ts';
import { bringCast, withCast } from './carried-cast.ts';

export type Placement = 'at_pointer' | 'in_place';

/** A copy that is still being written to the clipboard. An immediate paste must use it, and not the older content. */
let copying: Promise<string> | null = null;

/** Identifies the project by a digest, so that the copied text reveals no path on this computer. */
const projectMark = (): string => digest(currentProject().root);

/** Returns a test of whether the same level is still being edited, for use after a wait. */
function watchLevel(): () => Promise<boolean> {
  const [{ currentFile }, project] = [useWorkspace.getState(), projectMark()];
  return async () => {
    await gestureOver();
    const same = useWorkspace.getState().currentFile === currentFile && projectMark() === project;
    return same && usePlay.getState().mode === 'edit';
  };
}

async function copy(objects: SceneObject[]): Promise<void> {
  const clipping = withCast(clippingOf(currentLevel()!, objects, projectMark()), currentLevel()!.tuning);
  const written = api.writeClipping(currentProject().root, clipping);
  copying = written;
  try {
    // Safari allows a write only during the key press or click, so the clipboard is handed a promise of the text.
    const blob = written.then((text) => new Blob([text], { type: 'text/plain' }));
    // If main refuses, its error is the one to show, and not the browser's.
    await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })])]);
  } finally {
    if (copying === written) copying = null;
  }
}

export async function copySelected(): Promise<void> {
  const objects = withJointsToCopy(selectedWithMembers());
  if (objects.length > 0) await copy(objects);
}

/**
 * Removes the objects and their rules only once the clipboard has them. Locked objects are neither removed nor copied.
 */
export async function cutSelected(): Promise<void> {
  const [objects, stillEditing] = [deletableAmong(selectedWithMembers()), watchLevel()];
  explainLocks(selectedWithMembers(), 'cut');
  const copied = withJointsToCopy(objects);
  if (copied.length === 0) return;
  const rules = rulesAmong(currentLevel()!.scene, copied);
  await copy(copied);
  if (await stillEditing()) removeObjects('Cut', objects, rules);
}

/**
 * Pastes under the pointer. If that is off the stage, pastes in place if that is in view, and otherwise in the middle.
 */
function shiftFor(level: Level, objects: SceneObject[], pointer: Vec | null): Vec {
  const bounds = boundsOfAll(objects, level);
  if (!pointer && boundsOverlap(bounds, visibleBounds()))
    return shiftInside(bounds, [0, 0], level.scene.size);
  const wanted = subtract(pointer ?? centreOf(visibleBounds()), centreOf(bounds));
  const { shift } = snapperFor(level, [])(shiftBounds(bounds, wanted), { mod: false });
  return shiftInside(bounds, add(wanted, shift), level.scene.size);
}

/** No shift, unless the copy comes from a larger world and would land outside this one. */
function shiftInPlace({ scene, ...catalogue }: Level, objects: SceneObject[], sourceSize: Vec): Vec {
  const isStranded = (object: SceneObject): boolean => {
    const centre = centreOf(boundsOfAll([object], { scene, ...catalogue }));
    return isOutsideWorld(centre, scene.size, 0) && !isOutsideWorld(centre, sourceSize, 0);
  };
  if (!measuredAmong(objects).some(isStranded)) return [0, 0];
  notify('This world is smaller, so the copy was moved to its edge.');
  return shiftInside(boundsOfAll(objects, { scene, ...catalogue }), [0, 0], scene.size);
}

async function readClipping(text: string): Promise<Omit<Level, 'tuning'> | string> {
  if (!/^\s*\{/.test(text) || !text.includes('"objects"'))
    return 'The clipboard holds no Topple objects. Select some on the stage and copy them first.';
  try {
    return await api.readClipping(text);
  } catch (error) {
    if (!(error instanceof ToppleError)) throw error;
    return error.problems[0] ? describeProblem(error.problems[0]) : error.message;
  }
}

/** Main checks the text as it would a file, before any of it enters the level. */
export async function pasteText(text: string, placement: Placement): Promise<void> {
  const { menuAt, pointer } = useFeedback.getState();
  const stillEditing = watchLevel();
  const clipping = await readClipping(await (copying ?? text));
  if (typeof clipping === 'string') return notify(`Nothing was pasted. ${clipping}`, 'error');
  if (!(await stillEditing())) return;
  await bringCast(clipping.scene);
  if (!(await stillEditing())) return;

  const level = currentLevel()!;
  const { fragment, assets } = unpack(clipping, level, projectMark(), newId);
  const { objects } = fragment;
  if (objects.length < clipping.scene.objects.length)
    notify(`A level has one ${projectNouns().launcher.one}, so the copied one was left out.`);
  if (objects.every(isGroup)) {
    if (objects.length === clipping.scene.objects.length) notify('Nothing was pasted. The copy is empty.');
    return;
  }
  const furnished = { ...level, assets: { ...level.assets, ...assets } };
  const shift =
    placement === 'in_place'
      ? shiftInPlace(furnished, objects, clipping.scene.size)
      : shiftFor(furnished, objects, menuAt ?? pointer);
  chooseTool('select');
  addObjects('Paste', carried(fragment, shift), (draft) => {
    if (Object.keys(assets).length > 0) draft.scene.assets = { ...level.scene.assets, ...assets };
  });
  if (placement === 'in_place') reveal(currentSelection());
}

/**
 * The prop from an earlier paste of this image, or else a new one. On failure it shows the error and returns undefined.
 */
async function propShowing(image: File): Promise<string | undefined> {
  const png = await readAsPng(image).catch(() => null);
  const bytes = png && new Uint8Array(await pngFromBase64(png.base64).arrayBuffer());
  const address = bytes && imageAddress(bytesToHex(sha256(bytes)));
  const known = Object.entries(currentProject().library).find(([, asset]) => asset.image === address);
  return known?.[0] ?? (await importImages([image]))[0];
}

/** Each image becomes a prop in the library. One that is pasted alone is also placed. */
async function pasteImages(images: File[]): Promise<void> {
  const { menuAt, pointer } = useFeedback.getState();
  const stillEditing = watchLevel();
  if (images.length > 1) {
    await importImages(images);
    return;
  }
  const assetId = await propShowing(images[0]!);
  if (assetId === undefined || !(await stillEditing())) return;
  const level = currentLevel()!;
  const placed = [createProp(newId('prop'), assetId, level.assets[assetId]!, centreOf(visibleBounds()))];
  chooseTool('select');
  addObjects('Paste', carried({ objects: placed, rules: [] }, shiftFor(level, placed, menuAt ?? pointer)));
}

export function paste({ text, images }: Pasted, placement: Placement): Promise<void> {
  return images.length > 0 && !copying ? pasteImages(images) : pasteText(text, placement);
}

/** Pastes from a menu. A browser first asks whether the page may read the clipboard, which the paste keys avoid. */
export async function pasteFromClipboard(placement: Placement): Promise<void> {
  const pasted = copying ? { text: await copying, images: [] } : await readClipboard().catch(() => null);
  if (pasted) await paste(pasted, placement);
  else notify('The browser did not let Topple read the clipboard. Paste with the keyboard instead.', 'error');
}
