import type { ArtworkSlot, FileChoice } from '../../../src-shared/api/artwork.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { decodeFont } from '../../drawing/game-font.ts';
import { api } from '../host/api.ts';
import { base64Of, chooseFiles } from '../host/picked-files.ts';
import { isDecodableSound } from './artwork-problems.ts';
import { changeArtwork, stepLabel } from './choose-artwork.ts';

const KINDS = {
  sounds: {
    request: 'chooseSound',
    accept: '.wav,.mp3,.ogg,.oga,.opus',
    formats: 'a WAV, MP3 or Ogg sound',
    decodes: isDecodableSound,
  },
  fonts: {
    request: 'chooseFont',
    accept: '.woff2,.woff,.ttf,.otf',
    formats: 'a WOFF2, WOFF, TrueType or OpenType font',
    decodes: (file: Blob): Promise<boolean> => decodeFont(file, 'trial').then(Boolean, () => false),
  },
} as const;

type Kind = keyof typeof KINDS;

async function choiceOf(kind: Kind, file: File): Promise<FileChoice> {
  const { name } = file;
  const base64 = await base64Of(file).catch((error: unknown) => {
    throw new Error(`${name}: ${messageOf(error)}`);
  });
  if (base64 === '') throw new Error(`${name} is empty.`);
  if (await KINDS[kind].decodes(file)) return { name, base64 };
  throw new Error(`${name} cannot be decoded: it is damaged, or is not ${KINDS[kind].formats}.`);
}

/** Puts a sound or a font in a slot, as one undo step. Null empties the slot. */
export function setFile(kind: Kind, slot: ArtworkSlot, file: File | null): Promise<boolean> {
  return changeArtwork(stepLabel(slot, 'sound'), slot, async (root) =>
    api[KINDS[kind].request](root, slot, file && (await choiceOf(kind, file))),
  );
}

export async function pickFile(kind: Kind, slot: ArtworkSlot): Promise<void> {
  const [file] = await chooseFiles(KINDS[kind].accept, false);
  if (file) await setFile(kind, slot, file);
}
