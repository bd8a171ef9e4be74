import { join } from 'node:path';
import type { ArtworkRequests, ArtworkSlot } from '../../../src-shared/api/artwork.ts';
import type { EpisodeRef } from '../../../src-shared/api/pack.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import { ARTWORK_FILE } from '../../../src-shared/model/file-names.ts';
import { LOOKS, SPRITES, unlessEmpty, withSprite } from '../../../src-shared/model/pack-artwork.ts';
import type { ArtworkFile, Backdrop } from '../../../src-shared/model/scene.ts';
import { ARTWORK } from '../../documents/formats.ts';
import { checkPngPixels } from '../../documents/png.ts';
import { loadIfPresent, saveDocument } from '../../documents/store.ts';
import { readBytesIfPresent, refuseOversize } from '../../files/bytes.ts';
import { freePath, relativeWithSlashes, slugOf } from '../../files/paths.ts';
import { deleteUserFile, writeUserFile } from '../../files/user-files.ts';
import { episodeAt } from '../../project/episodes.ts';
import type { Project } from '../../project/project.ts';
import type { OpenProject } from '../open-project.ts';
import { episodeRef, name, oneOf, orNull, record, text, type Check } from './argument-checks.ts';

const IMAGES_FOLDER = 'artwork';

const episodeOrPack = orNull(episodeRef);
const anySlot: Check = {
  anyOf: [
    record({ group: oneOf(['backdrop']), episode: episodeOrPack }),
    ...SPRITES.map((sprite) => record({ group: oneOf([sprite.group]), name: oneOf([sprite.name]) })),
  ],
};
const anyImage = orNull({ anyOf: [name, record({ name: text, base64: text })] });

export const ARTWORK_ARGUMENTS: Record<keyof ArtworkRequests, Check[]> = {
  chooseImage: [text, anySlot, anyImage],
  chooseLook: [text, episodeOrPack, orNull(oneOf(LOOKS))],
};

/** Applies an edit to the current artwork.json. An unreadable file is never overwritten. */
async function editArtwork({ root }: Project, edit: (choices: ArtworkFile) => ArtworkFile): Promise<void> {
  const { value = {}, revision = null } = (await loadIfPresent(ARTWORK, root, ARTWORK_FILE)) ?? {};
  await saveDocument(ARTWORK, join(root, ARTWORK_FILE), { ...edit(value), version: '1.0' }, revision);
}

/** An episode's backdrop is kept in the episode, so that it follows any rename or move. */
function changeBackdrop(project: Project, episode: EpisodeRef | null, change: Backdrop): Promise<void> {
  const changed = (backdrop?: Backdrop): Backdrop | undefined => unlessEmpty({ ...backdrop, ...change });
  if (!episode) return editArtwork(project, (file) => ({ ...file, backdrop: changed(file.backdrop) }));
  return project.editManifest(async (manifest) => {
    const found = episodeAt(manifest, episode);
    found.backdrop = changed(found.backdrop);
  });
}

function fillSlot(project: Project, slot: ArtworkSlot, image: string | undefined): Promise<void> {
  return slot.group === 'backdrop'
    ? changeBackdrop(project, slot.episode, { image })
    : editArtwork(project, (choices) => withSprite(choices, slot, image));
}

/** Never replaces a file, which another slot may use, and reuses an identical file if there is one. */
async function fillWithNewImage(
  project: Project,
  slot: ArtworkSlot,
  fileName: string,
  bytes: Buffer,
): Promise<void> {
  refuseOversize(bytes.length, fileName);
  await checkPngPixels(bytes, fileName);
  const folder = await project.pathOf(IMAGES_FOLDER);
  const slug = slugOf(fileName.replace(/\.png$/i, ''), 'image');
  const fill = (path: string): Promise<void> =>
    fillSlot(project, slot, relativeWithSlashes(project.root, path));

  const namesake = join(folder, `${slug}.png`);
  const known = await readBytesIfPresent(namesake).catch(() => null);
  if (known && bytes.equals(known)) return fill(namesake);
  // Write the image first, so that a crash never leaves a slot that refers to a missing image.
  const path = await freePath(folder, slug, '.png');
  await writeUserFile(path, bytes);
  try {
    await fill(path);
  } catch (error) {
    await deleteUserFile(path, path, bytes);
    throw error;
  }
}

export function artworkRequests(opened: (root: string) => OpenProject): Pick<Api, keyof ArtworkRequests> {
  return {
    chooseImage: async (root, slot, image) => {
      const { project, overview } = opened(root);
      if (image === null || typeof image === 'string') await fillSlot(project, slot, image ?? undefined);
      else await fillWithNewImage(project, slot, image.name, Buffer.from(image.base64, 'base64'));
      return overview.view();
    },
    chooseLook: async (root, episode, look) => {
      await changeBackdrop(opened(root).project, episode, { look: look ?? undefined });
      return opened(root).overview.view();
    },
  };
}
