import type { ArtworkSlot, FileChoice } from '../../../src-shared/api/artwork.ts';
import type { EpisodeRef } from '../../../src-shared/api/pack.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import {
  CAST_TABLES,
  isCastTable,
  SOUND_EVENT_NAMES,
  textIn,
  type CastTable,
  type Setting,
  type SoundEvent,
} from '../../../src-shared/model/artwork-slots.ts';
import { ARTWORK_FILE, MANIFEST_FILE } from '../../../src-shared/model/file-names.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import type { Backdrop, Look } from '../../../src-shared/model/scene.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import { attempt } from '../attempt.tsx';
import { api } from '../host/api.ts';
import { chooseImages, MAX_CONVERTED_SIDE, nameWithoutExtension, readAsPng } from '../host/image-files.ts';
import { changeFiles } from './file-steps.ts';
import { projectTuning } from './project-tuning.ts';
import { notifyWithUndo } from './undo.ts';
import { showProject } from './workspace.ts';

const ownerOf = (episode: EpisodeRef | null): string => (episode ? `“${episode.name}”` : 'the pack');

/** What follows the name of an entry of the cast. */
const PARTS: Record<CastTable, string> = {
  birds: '',
  pigs: '',
  materials: '',
  hurt_pigs: ', hurt',
  drops: ', what it drops',
  hit_sounds: ', hit',
  break_sounds: ', breaking',
  hurt_sounds: ', hurt',
  destroyed_sounds: ', destroyed',
  launch_sounds: ', launch',
  ability_sounds: ', ability',
};

export function slotLabel(slot: ArtworkSlot): string {
  if ('episode' in slot) return `${titleOf(slot.group)} of ${ownerOf(slot.episode)}`;
  const { group, name } = slot;
  if (name === undefined || group === 'launcher' || group === 'font') return titleOf(group);
  if (group === 'sounds') return SOUND_EVENT_NAMES[name as SoundEvent];
  if (!isCastTable(group)) return `${titleOf(group)} ${name}`;
  const entry = entryOf(projectTuning(), CAST_TABLES[group].cast, name);
  return (entry.name === 'None' ? 'No material' : entry.name) + PARTS[group];
}

/** The episode's own backdrop setting, or the pack's if `episode` is null. Nothing is inherited. */
export function ownBackdrop(project: ProjectView, episode: EpisodeRef | null): Backdrop | undefined {
  return episode ? project.episodes[episode.index]?.backdrop : project.artwork?.choices.backdrop;
}

export function pathInSlot(project: ProjectView, slot: ArtworkSlot): string | undefined {
  if ('episode' in slot && slot.group === 'backdrop') return ownBackdrop(project, slot.episode)?.image;
  if ('episode' in slot && slot.episode) return project.episodes[slot.episode.index]?.music;
  return textIn(project.artwork?.choices ?? {}, slot);
}

export function stepLabel(slot: ArtworkSlot, what = 'artwork'): string {
  if ('episode' in slot) return `Change the ${slot.group} of ${ownerOf(slot.episode)}`;
  return slot.group === 'font' ? 'Change the font' : `Change the ${what} of “${slotLabel(slot)}”`;
}

/** Writes to disk at once, as one undo step. On failure it shows the error and returns false. */
export async function changeArtwork(
  label: string,
  slot: ArtworkSlot,
  change: (root: string) => Promise<ProjectView>,
): Promise<boolean> {
  const files = ['episode' in slot && slot.episode ? MANIFEST_FILE : ARTWORK_FILE];
  const changed = await attempt('That could not be changed', () =>
    changeFiles(label, { kind: 'artwork', files }, async ({ root }) => {
      showProject(await change(root));
      return true;
    }),
  );
  return changed ?? false;
}

async function choiceOf(slot: ArtworkSlot, image: File | string | null): Promise<FileChoice> {
  if (!(image instanceof File)) return image;
  // A backdrop fills the screen, so rasterise an SVG at the largest size allowed.
  const { base64 } = await readAsPng(image, slot.group === 'backdrop' ? MAX_CONVERTED_SIDE : undefined);
  return { name: `${nameWithoutExtension(image)}.png`, base64 };
}

/** A new image, the path of one in the project, or null for the procedural art. */
export function setImage(slot: ArtworkSlot, image: File | string | null): Promise<boolean> {
  return changeArtwork(stepLabel(slot), slot, async (root) =>
    api.chooseImage(root, slot, await choiceOf(slot, image)),
  );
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
  const slot = { group: 'backdrop', episode } as const;
  return changeArtwork(stepLabel(slot), slot, (root) => api.chooseLook(root, episode, look));
}

export type SettingValue = [setting: Setting, value: string | number | boolean | null];

/** Sets colours, numbers or choices in one undo step. Null goes back to the default. */
export function setArtworkValues(
  label: string,
  ...values: [SettingValue, ...SettingValue[]]
): Promise<boolean> {
  return changeArtwork(label, values[0][0], (root) => api.setArtworkValues(root, values));
}
