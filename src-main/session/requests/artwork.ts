import { join, parse } from 'node:path';
import type { ArtworkRequests, ArtworkSlot } from '../../../src-shared/api/artwork.ts';
import type { EpisodeRef } from '../../../src-shared/api/pack.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import {
  CAST_TABLE_NAMES,
  CAST_TABLES,
  FIXED_SLOTS,
  isCastTable,
  SETTINGS,
  unlessEmpty,
  withValueIn,
} from '../../../src-shared/model/artwork-slots.ts';
import { unknownNameText } from '../../../src-shared/model/cast-uses.ts';
import { MEDIA_NOUNS, type MediaKind } from '../../../src-shared/model/media.ts';
import { LOOKS } from '../../../src-shared/model/pack-artwork.ts';
import type { Backdrop, Episode } from '../../../src-shared/model/scene.ts';
import { isDefined } from '../../../src-shared/model/tuning.ts';
import { refused } from '../../failure.ts';
import { readBytesIfPresent, refuseOversize } from '../../files/bytes.ts';
import { freePath, relativeWithSlashes, slugOf } from '../../files/paths.ts';
import { deleteUserFile, writeUserFile } from '../../files/user-files.ts';
import { editArtwork } from '../../project/artwork-file.ts';
import { episodeAt } from '../../project/episodes.ts';
import { MEDIA_CHECKS } from '../../project/media-store.ts';
import type { Project } from '../../project/project.ts';
import { Resources } from '../../project/resources.ts';
import type { OpenProject } from '../open-project.ts';
import {
  episodeRef,
  flag,
  listOf,
  name,
  oneOf,
  orNull,
  record,
  text,
  tupleOf,
  type Check,
} from './argument-checks.ts';

const FOLDERS: Record<MediaKind, string> = { images: 'artwork', sounds: 'sounds', fonts: 'fonts' };

const episodeOrPack = orNull(episodeRef);
const anyFile = orNull({ anyOf: [name, record({ name: text, base64: text })] });

function slotOf(kind: MediaKind, ofEpisode?: string): Check {
  const tables = CAST_TABLE_NAMES.filter((table) => CAST_TABLES[table].kind === kind);
  const slots = [
    ...FIXED_SLOTS[kind].map((slot) => ({ const: slot })),
    ...tables.map((table) => record({ group: oneOf([table]), name })),
    ...(ofEpisode ? [record({ group: oneOf([ofEpisode]), episode: episodeOrPack })] : []),
  ];
  return { anyOf: slots };
}

const anySetting: Check = {
  anyOf: Object.entries(SETTINGS).map(([group, names]) =>
    record({ group: oneOf([group]), name: oneOf(names) }),
  ),
};

export const ARTWORK_ARGUMENTS: Record<keyof ArtworkRequests, Check[]> = {
  chooseImage: [text, slotOf('images', 'backdrop'), anyFile],
  chooseSound: [text, slotOf('sounds', 'music'), anyFile],
  chooseFont: [text, slotOf('fonts'), anyFile],
  chooseLook: [text, episodeOrPack, orNull(oneOf(LOOKS))],
  setArtworkValues: [
    text,
    listOf(tupleOf([anySetting, orNull({ anyOf: [text, flag, { type: 'number' }] })])),
  ],
};

/** An episode's backdrop and music are kept in the episode, so that they follow any rename or move. */
function changeEpisode(
  project: Project,
  ref: EpisodeRef,
  change: (episode: Episode) => unknown,
): Promise<void> {
  return project.editManifest(async (manifest) => void change(episodeAt(manifest, ref)));
}

function changeBackdrop(project: Project, episode: EpisodeRef | null, change: Backdrop): Promise<void> {
  const changed = (backdrop?: Backdrop): Backdrop | undefined => unlessEmpty({ ...backdrop, ...change });
  return episode
    ? changeEpisode(project, episode, (found) => (found.backdrop = changed(found.backdrop)))
    : editArtwork(project.root, (file) => ({ ...file, backdrop: changed(file.backdrop) }));
}

async function fillSlot(project: Project, slot: ArtworkSlot, path: string | undefined): Promise<void> {
  if ('episode' in slot && slot.group === 'backdrop')
    return changeBackdrop(project, slot.episode, { image: path });
  if ('episode' in slot && slot.episode)
    return changeEpisode(project, slot.episode, (found) => (found.music = path));
  if (path !== undefined && 'name' in slot && isCastTable(slot.group)) {
    const [tuning, { cast }] = [
      await new Resources(project.root, 'forgiving').tuning(),
      CAST_TABLES[slot.group],
    ];
    if (!isDefined(tuning, cast, slot.name!)) throw refused(unknownNameText(tuning, cast, slot.name!));
  }
  return editArtwork(project.root, (choices) => withValueIn(choices, slot, path));
}

/** Never replaces a file, which another slot may use, and reuses an identical file if there is one. */
async function fillWithNewFile(
  project: Project,
  slot: ArtworkSlot,
  kind: MediaKind,
  { name: fileName, base64 }: { name: string; base64: string },
): Promise<void> {
  const bytes = Buffer.from(base64, 'base64');
  refuseOversize(bytes.length, fileName);
  const extension = `.${await MEDIA_CHECKS[kind](bytes, fileName)}`;
  const folder = await project.pathOf(FOLDERS[kind]);
  const slug = slugOf(parse(fileName).name, MEDIA_NOUNS[kind]);
  const fill = (path: string): Promise<void> =>
    fillSlot(project, slot, relativeWithSlashes(project.root, path));

  const namesake = join(folder, slug + extension);
  const known = await readBytesIfPresent(namesake).catch(() => null);
  if (known && bytes.equals(known)) return fill(namesake);
  // Write the file first, so that a crash never leaves a slot that refers to a missing one.
  const path = await freePath(folder, slug, extension);
  await writeUserFile(path, bytes);
  try {
    await fill(path);
  } catch (error) {
    await deleteUserFile(path, path, bytes);
    throw error;
  }
}

export function artworkRequests(opened: (root: string) => OpenProject): Pick<Api, keyof ArtworkRequests> {
  const choosing =
    (kind: MediaKind): Api['chooseImage'] =>
    async (root, slot, file) => {
      const { project, overview } = opened(root);
      if (file === null || typeof file === 'string') await fillSlot(project, slot, file ?? undefined);
      else await fillWithNewFile(project, slot, kind, file);
      return overview.view();
    };
  return {
    chooseImage: choosing('images'),
    chooseSound: choosing('sounds'),
    chooseFont: choosing('fonts'),
    chooseLook: async (root, episode, look) => {
      await changeBackdrop(opened(root).project, episode, { look: look ?? undefined });
      return opened(root).overview.view();
    },
    setArtworkValues: async (root, values) => {
      await editArtwork(opened(root).project.root, (choices) =>
        values.reduce((file, [setting, value]) => withValueIn(file, setting, value ?? undefined), choices),
      );
      return opened(root).overview.view();
    },
  };
}
