import { expect, test } from 'vitest';
import { checkFont } from '../../../src-main/documents/font.ts';
import { checkSound } from '../../../src-main/documents/sound.ts';
import { pngOf } from '../../support/images.ts';
import { MP3_FRAME, mp3Of, oggOf, testFont, wavOf } from '../../support/sounds.ts';

const ID3 = Buffer.from('ID3\x03\0\0\0\0\0\x04name\0\0');
const WHOLE = { wav: wavOf(0.02), mp3: mp3Of(3), ogg: oggOf(5) };

function patched(bytes: Buffer, at: number, ...values: number[]): Buffer {
  const copy = Buffer.from(bytes);
  copy.set(values, at);
  return copy;
}

/** A TrueType container with these tables, each of four bytes. */
function ttfOf(...tags: string[]): Buffer {
  const bytes = patched(Buffer.alloc(12 + tags.length * 20), 0, 0, 1, 0, 0, 0, tags.length);
  tags.forEach((tag, index) => {
    bytes.write(tag, 12 + index * 16);
    bytes.writeUInt32BE(12 + tags.length * 16 + index * 4, 20 + index * 16);
    bytes.writeUInt32BE(4, 24 + index * 16);
  });
  return bytes;
}

test.each(Object.entries(WHOLE))(
  'a %s is known by its bytes, and refused if cut anywhere',
  (extension, bytes) => {
    expect(checkSound(bytes, 'a.bin')).toBe(extension);
    // The Info frame's own count leaves that frame out, so an MP3 may lack exactly one.
    const lengths = [...bytes.keys()].filter(
      (length) => extension !== 'mp3' || length < bytes.length - MP3_FRAME,
    );
    for (const length of lengths)
      expect(() => checkSound(bytes.subarray(0, length), 'a.bin'), `${length}`).toThrow(/^a\.bin is /);
  },
);

test('tags around an MP3, and a WAV that was streamed, are no damage', () => {
  expect(checkSound(Buffer.concat([ID3, WHOLE.mp3, Buffer.from('TAG'.padEnd(128, 'x'))]), 'a')).toBe('mp3');
  expect(checkSound(patched(WHOLE.wav, 40, 255, 255, 255, 255), 'a')).toBe('wav');
});

test.each([
  [pngOf(1, 1, () => true), 'is not a WAV, MP3 or Ogg sound: it is a PNG image.'],
  [Buffer.from('version https://git-lfs.github.com/spec/v1'), 'a Git LFS pointer'],
  [wavOf(0), 'it holds no sound'],
  [patched(WHOLE.wav, 20, 2), 'a compressed WAV'],
  [patched(WHOLE.wav, 22, 0), 'does not say how to play it'],
  [patched(WHOLE.ogg, 100, 7), 'does not match its checksum'],
  [oggOf(5, '\x80theora'), 'neither Vorbis nor Opus'],
  [WHOLE.mp3.subarray(0, -1), 'it is cut short'],
  [Buffer.concat([ID3, Buffer.alloc(900, 'x')]), 'much of it is not sound'],
  [mp3Of(26_000), 'too long: 11 minutes, and the limit is 10'],
])('%#: a bad sound is refused with its reason', (bytes, reason) => {
  expect(() => checkSound(bytes, 'a.wav')).toThrow(reason);
});

test('a font is known by its bytes, and must be whole', () => {
  const ttf = ttfOf('cmap', 'head', 'hhea', 'hmtx', 'maxp');
  expect([checkFont(testFont(), 'a.ttf'), checkFont(ttf, 'a.woff')]).toEqual(['woff2', 'ttf']);
  for (const cut of [
    testFont().subarray(0, -1),
    testFont().subarray(0, 6),
    ttf.subarray(0, -1),
    ttf.subarray(0, 20),
  ])
    expect(() => checkFont(cut, 'a')).toThrow('it is cut short');
  expect(() => checkFont(ttfOf('head'), 'a')).toThrow('no "cmap" table');
  expect(() => checkFont(WHOLE.wav, 'a')).toThrow('is not a WOFF2');
});
