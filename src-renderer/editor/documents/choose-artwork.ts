import type { ArtworkSlot, ImageChoice } from '../../../src-shared/api/artwork.ts';
import type { EpisodeRef } from '../../../src-shared/api/pack.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { ARTWORK_FILE, MANIFEST_FILE } from '../../../src-shared/model/file-names.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import { spritePath } from '../../../src-shared/model/pack-artwork.ts';
import type { Backdrop, Look } from '../../../src-shared/model/scene.ts';
import { attempt } from '../attempt.tsx';
import { api } from '../host/api.ts';
import { chooseImages, MAX_CONVERTED_SIDE, nameWithoutExtension, readAsPng } from '../host/image-files.ts';
import { changeFiles } from './file-steps.ts';
import { notifyWithUndo } from './undo.ts';
import { showProject } from './workspace.ts';

const backdropOwner = (episode: EpisodeRef | null): string => (episode ? `“${episode.name}”` : 'the pack');

export function slotLabel(slot: ArtworkSlot): string {
  if (slot.group === 'backdrop') return `Backdrop of ${backdropOwner(slot.episode)}`;
  if (slot.group === 'pigs') return `${titleOf(slot.name)} pig`;
  return slot.name === 'none' ? 'No material' : titleOf(slot.name);
}

/** The episode's own backdrop setting, or the pack's if `episode` is null. Nothing is inherited. */
export function ownBackdrop(project: ProjectView, episode: EpisodeRef | null): Backdrop | undefined {
  return episode ? project.episodes[episode.index]?.backdrop : project.artwork?.choices.backdrop;
}

export function pathInSlot(project: ProjectView, slot: ArtworkSlot): string | undefined {
  return slot.group === 'backdrop'
    ? ownBackdrop(project, slot.episode)?.image
    : spritePath(project.artwork?.choices ?? {}, slot);
}

function stepLabel(slot: ArtworkSlot): string {
  return slot.group === 'backdrop'
    ? `Change the backdrop of ${backdropOwner(slot.episode)}`
    : `Change the artwork of “${slotLabel(slot)}”`;
}

/** Writes to disk at once, as one undo step. On failure it shows the error and returns false. */
async function changeArtwork(
  slot: ArtworkSlot,
  change: (root: string) => Promise<ProjectView>,
): Promise<boolean> {
  const files = [slot.group === 'backdrop' && slot.episode ? MANIFEST_FILE : ARTWORK_FILE];
  const changed = await attempt('The artwork could not be changed', () =>
    changeFiles(stepLabel(slot), { kind: 'artwork', files }, async ({ root }) => {
      showProject(await change(root));
      return true;
    }),
  );
  return changed ?? false;
}

async function choiceOf(slot: ArtworkSlot, image: File | string | null): Promise<ImageChoice> {
  if (!(image instanceof File)) return image;
  // A backdrop fills the screen, so rasterise an SVG at the largest size allowed.
  const { base64 } = await readAsPng(image, slot.group === 'backdrop' ? MAX_CONVERTED_SIDE : undefined);
  return { name: `${nameWithoutExtension(image)}.png`, base64 };
}

/** A new image, the path of one in the project, or null for the procedural art. */
export function setImage(slot: ArtworkSlot, image: File | string | null): Promise<boolean> {
  return changeArtwork(slot, async (root) => api.chooseImage(root, slot, await choiceOf(slot, image)));
}

/** Sets the image and shows a notice with Undo, since a drop may have missed its intended target. */
export async function setImageWithUndo(slot: ArtworkSlot, file: File): Promise<void> {
  if (await setImage(slot, file))
    notifyWithUndo(stepLabel(slot), `${slotLabel(slot)} now shows ${file.name}.`);
}

export async function pickImage(slot: ArtworkSlot): Promise<void> {
  const [file] = await chooseImages(false);
  if (file) await setImage(slot, file);
}

export function setLook(episode: EpisodeRef | null, look: Look | null): Promise<boolean> {
  return changeArtwork({ group: 'backdrop', episode }, (root) => api.chooseLook(root, episode, look));
}
