import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './files.ts';

const RATE = 8000;

/** A tone, in 16-bit mono. Tests tell sounds apart by their lengths. */
export function wavOf(seconds: number, hertz = 440): Buffer {
  const samples = Int16Array.from(
    { length: Math.round(seconds * RATE) },
    (_, at) => 8000 * Math.sin((2 * Math.PI * hertz * at) / RATE),
  );
  const header = Buffer.from(`RIFF....WAVEfmt ${'.'.repeat(20)}data....`);
  header.writeUInt32LE(36 + samples.byteLength, 4);
  [16, 0x10001, RATE, RATE * 2, 0x100002].forEach((word, index) =>
    header.writeUInt32LE(word, 16 + index * 4),
  );
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}

export const MP3_FRAME = 192;

/** Silence, 24 ms a frame. The first frame says how many follow, as encoders do. */
export function mp3Of(frames: number): Buffer {
  const bytes = Buffer.alloc((frames + 1) * MP3_FRAME);
  for (let at = 0; at < bytes.length; at += MP3_FRAME) bytes.writeUInt32BE(0xfffb54c0, at);
  bytes.write('Info\0\0\0\x01', 21);
  bytes.writeUInt32BE(frames, 29);
  return bytes;
}

function oggPage(number: number, flags: number, position: number, packets: Buffer[]): Buffer {
  const header = Buffer.alloc(27);
  header.write('OggS');
  header[5] = flags;
  header.writeUInt32LE(position, 6);
  header.writeUInt32LE(number, 18);
  header[26] = packets.length;
  const page = Buffer.concat([header, Buffer.from(packets.map(({ length }) => length)), ...packets]);
  let crc = 0;
  for (const byte of page) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  page.writeInt32LE(crc, 22);
  return page;
}

const OPUS_HEAD = 'OpusHead\x01\x01\0\0\x80\xbb\0\0\0\0\0';

/** Opus silence, 20 ms a packet. */
export function oggOf(packets: number, head = OPUS_HEAD): Buffer {
  const silence = Array.from({ length: packets }, () => Buffer.from([0xf8, 0xff, 0xfe]));
  return Buffer.concat([
    oggPage(0, 2, 0, [Buffer.from(head, 'latin1')]),
    oggPage(1, 0, 0, [Buffer.from('OpusTags\0\0\0\0\0\0\0\0')]),
    oggPage(2, 4, packets * 960, silence),
  ]);
}

/** Its container is whole, so only a decoder can tell that it is not the Vorbis that it claims to be. */
export const UNDECODABLE_OGG = oggOf(10, '\x01vorbis\0\0\0\0\x01\x44\xac\0\0');

/** The italic of the editor's own typeface. */
export const testFont = () =>
  readFileSync(join(ROOT, 'node_modules/@fontsource-variable/inter/files/inter-latin-wght-italic.woff2'));
