import { refused } from '../failure.ts';

/** Signatures of formats that a file may really be in, whatever it is named. */
const FORMATS: [RegExp, string][] = [
  [/^\x89PNG/, 'a PNG image'],
  [/^\xff\xd8\xff/, 'a JPEG'],
  [/^GIF8/, 'a GIF'],
  [/^RIFF.{4}WEBP/s, 'a WebP'],
  [/^8BPS/, 'a Photoshop file'],
  [/^<(svg|\?xml)/, 'an SVG'],
  [/^fLaC/, 'a FLAC file'],
  [/^.{4}ftyp/s, 'an MP4 or M4A file'],
  [/^FORM.{4}AIF/s, 'an AIFF file'],
  [/^MThd/, 'a MIDI file'],
  [/^ttcf/, 'a collection of fonts'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer that has not been fetched'],
];

export const damaged = (name: string, how: string): Error =>
  refused(`${name} is damaged: ${how}. Export it again.`);

/** The error for a file that is not `wanted`, such as "a PNG image". */
export function wrongFormat(bytes: Buffer, name: string, wanted: string): Error {
  if (bytes.length === 0) return refused(`${name} is empty.`);
  const actual = FORMATS.find(([pattern]) => pattern.test(bytes.toString('latin1', 0, 32)))?.[1];
  return refused(`${name} is not ${wanted}${actual ? `: it is ${actual}` : ''}.`);
}
