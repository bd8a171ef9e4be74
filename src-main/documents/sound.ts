// Node has no audio decoder, so a sound is judged by its container. The editor also decodes it, in the page.
// A tag reader such as music-metadata will not do: it passes an MP3 that is cut short.
import type { MediaExtension } from '../../src-shared/model/media.ts';
import { refused } from '../failure.ts';
import { damaged, wrongFormat } from './media-faults.ts';
import { mp3Seconds } from './sound-mp3.ts';

/** The game holds a sound decoded, and this many minutes of stereo take 230 MB. */
const MAX_MINUTES = 10;

/** PCM, floating point, A-law, µ-law and the extensible form of those. Browsers play no other WAV. */
const WAV_ENCODINGS = [1, 3, 6, 7, 0xfffe];

/** The length that a program writes when it streams a WAV and cannot go back to fill it in. */
const UNKNOWN_LENGTH = 0xffffffff;

const cutShort = (name: string): Error => damaged(name, 'it is cut short');

function wavSeconds(bytes: Buffer, name: string): number {
  let bytesPerSecond = 0;
  for (let at = 12; at + 8 <= bytes.length;) {
    const [type, given, start] = [bytes.toString('latin1', at, at + 4), bytes.readUInt32LE(at + 4), at + 8];
    const length = given === UNKNOWN_LENGTH ? bytes.length - start : given;
    if (start + length > bytes.length) break;
    if (type === 'fmt ' && length >= 16) {
      if (!WAV_ENCODINGS.includes(bytes.readUInt16LE(start)))
        throw refused(`${name} is a compressed WAV, which browsers do not play. Export it as PCM.`);
      const [channels, rate] = [bytes.readUInt16LE(start + 2), bytes.readUInt32LE(start + 4)];
      bytesPerSecond = (channels * rate * bytes.readUInt16LE(start + 14)) / 8;
    }
    if (type === 'data') {
      if (bytesPerSecond === 0) throw damaged(name, 'its header does not say how to play it');
      return length / bytesPerSecond;
    }
    at = start + length + (length % 2);
  }
  throw cutShort(name);
}

/** Ogg's CRC-32 shifts the other way from zlib's. */
const OGG_CRC = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  return crc;
});

/** Offsets in the header of an Ogg page. */
const PAGE = { flags: 5, position: 6, checksum: 22, segments: 26, header: 27 };
const LAST_PAGE_FLAG = 4;

function matchesChecksum(page: Buffer): boolean {
  let crc = 0;
  for (let at = 0; at < page.length; at++) {
    const byte = at >= PAGE.checksum && at < PAGE.segments ? 0 : page[at]!;
    crc = (crc << 8) ^ OGG_CRC[(crc >>> 24) ^ byte]!;
  }
  return crc === page.readInt32LE(PAGE.checksum);
}

/** Samples a second, from a stream's first packet. */
function oggRate(packet: Buffer, name: string): number {
  if (packet.toString('latin1', 0, 8) === 'OpusHead') return 48_000;
  if (packet.toString('latin1', 1, 7) === 'vorbis' && packet.length >= 16) return packet.readUInt32LE(12);
  throw refused(`${name} is an Ogg file that holds neither Vorbis nor Opus sound.`);
}

function oggSeconds(bytes: Buffer, name: string): number {
  let rate: number | undefined;
  for (let at = 0; at + PAGE.header <= bytes.length;) {
    const body = at + PAGE.header + bytes[at + PAGE.segments]!;
    const end = bytes.subarray(at + PAGE.header, body).reduce((sum, length) => sum + length, body);
    if (end > bytes.length) break;
    const page = bytes.subarray(at, end);
    if (!matchesChecksum(page)) throw damaged(name, 'its data does not match its checksum');
    rate ??= oggRate(bytes.subarray(body, end), name);
    if (page[PAGE.flags]! & LAST_PAGE_FLAG) return Number(page.readBigInt64LE(PAGE.position)) / rate;
    at = end;
  }
  throw cutShort(name);
}

function measure(bytes: Buffer, name: string): [MediaExtension, seconds: number] {
  const start = bytes.toString('latin1', 0, 12);
  if (/^RIFF.{4}WAVE/s.test(start)) return ['wav', wavSeconds(bytes, name)];
  if (start.startsWith('OggS')) return ['ogg', oggSeconds(bytes, name)];
  const seconds = mp3Seconds(bytes, name);
  if (seconds === null) throw wrongFormat(bytes, name, 'a WAV, MP3 or Ogg sound');
  return ['mp3', seconds];
}

/** Returns the extension of the sound's real format. Throws, with the reason, unless it is a complete sound. */
export function checkSound(bytes: Buffer, name: string): MediaExtension {
  const [extension, seconds] = measure(bytes, name);
  if (!(seconds > 0)) throw damaged(name, 'it holds no sound');
  if (seconds > MAX_MINUTES * 60)
    throw refused(
      `${name} is too long: ${Math.ceil(seconds / 60)} minutes, and the limit is ${MAX_MINUTES}.`,
    );
  return extension;
}
