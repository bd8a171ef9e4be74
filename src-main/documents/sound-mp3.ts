import { damaged } from './media-faults.ts';

/** Kilobits a second by a header's index, in MPEG-1 and in the later versions. */
const BITRATES = {
  first: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  later: [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
};

/** Samples a second, by a header's version and then by its index. */
const RATES = [[11_025, 12_000, 8000], [], [22_050, 24_000, 16_000], [44_100, 48_000, 32_000]];

const MPEG_1 = 3;
const ID3_HEADER = 10;

/** The share of the sound that may lie outside any frame. Players skip a few stray bytes. */
const MAX_STRAY = 0.1;

/** The layer III frame that begins here, if one does. */
function frameAt(bytes: Buffer, at: number): { end: number; seconds: number } | null {
  if (at + 3 > bytes.length || bytes[at] !== 0xff || (bytes[at + 1]! & 0xe6) !== 0xe2) return null;
  const [version, fields] = [(bytes[at + 1]! >> 3) & 3, bytes[at + 2]!];
  const kilobits = BITRATES[version === MPEG_1 ? 'first' : 'later'][fields >> 4];
  const rate = RATES[version]![(fields >> 2) & 3];
  if (!kilobits || !rate) return null;
  const samples = version === MPEG_1 ? 1152 : 576;
  const padding = (fields >> 1) & 1;
  return { end: at + Math.floor((samples * kilobits * 125) / rate) + padding, seconds: samples / rate };
}

/** Where the sound begins, after any ID3 tags and the zeros that pad them. */
function afterTags(bytes: Buffer): number {
  let at = 0;
  while (bytes.toString('latin1', at, at + 3) === 'ID3') {
    const length = bytes.subarray(at + 6, at + ID3_HEADER).reduce((sum, byte) => sum * 128 + byte, 0);
    at += ID3_HEADER + length;
  }
  while (bytes[at] === 0) at++;
  return at;
}

/** Most encoders write the number of frames in the first one. 0 if this one did not. */
function declaredFrames(frame: Buffer): number {
  const at = frame.toString('latin1', 0, 40).search(/Xing|Info/);
  return at >= 0 && at + 12 <= frame.length && frame[at + 7]! & 1 ? frame.readUInt32BE(at + 8) : 0;
}

const isClosingTag = (bytes: Buffer, at: number): boolean =>
  /^(TAG|ID3|APETAGEX|LYRICS)/.test(bytes.toString('latin1', at, at + 8));

/** The length of an MP3, or null if the bytes are not one. Throws for one that is damaged. */
export function mp3Seconds(bytes: Buffer, name: string): number | null {
  const start = afterTags(bytes);
  const first = frameAt(bytes, start);
  if (!first && bytes.toString('latin1', 0, 3) !== 'ID3') return null;
  let [at, frames, seconds, stray] = [start, 0, 0, 0];
  while (at < bytes.length) {
    const frame = frameAt(bytes, at);
    if (frame) [at, frames, seconds] = [frame.end, frames + 1, seconds + frame.seconds];
    else if (isClosingTag(bytes, at)) break;
    else if (bytes[at++] !== 0) stray++;
  }
  if (stray > (at - start) * MAX_STRAY) throw damaged(name, 'much of it is not sound');
  if (at > bytes.length || frames < declaredFrames(bytes.subarray(start, first?.end)))
    throw damaged(name, 'it is cut short');
  return seconds;
}
