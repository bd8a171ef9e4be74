import type { ArtworkSlot, ImageChoice } from '../../src-shared/api/artwork.ts';
import type { EpisodeRef } from '../../src-shared/api/pack.ts';
import type { ProjectView } from '../../src-shared/api/project-view.ts';
import { titleOf } from '../../src-shared/model/naming.ts';
import { spritePath } from '../../src-shared/model/pack-artwork.ts';
import type { Backdrop, Look } from '../../src-shared/model/scene.ts';
import { api } from '../host/api.ts';
import { notify } from '../state/notices.ts';
import { changeList } from './levels.ts';
import { base64Of, chooseFiles } from '../host/picked-files.ts';

export function slotLabel(slot: ArtworkSlot): string {
  if (slot.group === 'backdrop') return `Backdrop of ${slot.episode ? `“${slot.episode.name}”` : 'the pack'}`;
  if (slot.group === 'pigs') return `${titleOf(slot.name)} pig`;
  return slot.name === 'none' ? 'No material' : titleOf(slot.name);
}

/** What the episode, or with none the pack, has itself chosen. */
export function ownBackdrop(project: ProjectView, episode: EpisodeRef | null): Backdrop | undefined {
  return episode ? project.episodes[episode.index]?.backdrop : project.artwork?.choices.backdrop;
}

export function pathInSlot(project: ProjectView, slot: ArtworkSlot): string | undefined {
  return slot.group === 'backdrop'
    ? ownBackdrop(project, slot.episode)?.image
    : spritePath(project.artwork?.choices ?? {}, slot);
}

const FAILURE = 'The artwork could not be changed';

async function choiceOf(image: File | string | null): Promise<ImageChoice> {
  return image instanceof File ? { name: image.name, base64: await base64Of(image) } : image;
}

/** A new PNG, the path of one in the project, or null for the procedural art. It is saved at once. */
export function setImage(slot: ArtworkSlot, image: File | string | null): Promise<void> {
  return changeList(FAILURE, async ({ root }) => api.chooseImage(root, slot, await choiceOf(image)));
}

/** For a drop, which may have missed what it was aimed at. */
export function setImageWithUndo(slot: ArtworkSlot, file: File): Promise<void> {
  return changeList(FAILURE, async (before) => {
    const after = await api.chooseImage(before.root, slot, await choiceOf(file));
    const old = pathInSlot(before, slot) ?? null;
    notify(`${slotLabel(slot)} now shows ${file.name}.`, 'info', {
      label: 'Undo',
      run: () => void changeList(FAILURE, () => api.chooseImage(before.root, slot, old)),
    });
    return after;
  });
}

export async function pickImage(slot: ArtworkSlot): Promise<void> {
  const [file] = await chooseFiles('.png', false);
  if (file) await setImage(slot, file);
}

export function setLook(episode: EpisodeRef | null, look: Look | null): Promise<void> {
  return changeList(FAILURE, ({ root }) => api.chooseLook(root, episode, look));
}
