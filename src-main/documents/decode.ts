import { invalid } from '../failure.ts';
import { isZip } from './zip.ts';

function startsWith(bytes: Uint8Array, prefix: number[]): boolean {
  return prefix.every((byte, index) => bytes[index] === byte);
}

/** Without a byte order mark, UTF-16 shows by the zero beside the first character, which is always ASCII. */
function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | 'utf-32' {
  if (startsWith(bytes, [0xff, 0xfe, 0, 0]) || startsWith(bytes, [0, 0, 0xfe, 0xff])) return 'utf-32';
  if (startsWith(bytes, [0xff, 0xfe]) || (bytes[0] !== 0 && bytes[1] === 0)) return 'utf-16le';
  if (startsWith(bytes, [0xfe, 0xff]) || (bytes[0] === 0 && bytes[1] !== 0)) return 'utf-16be';
  return 'utf-8';
}

export function lineAt(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}

/** Reads UTF-8 and UTF-16. A legacy code page is refused, because its bytes do not say which one it is. */
export function decodeText(content: Uint8Array, file: string): string {
  if (isZip(content))
    throw invalid([
      { file, message: 'This is a zip. Unzip it first: only verify and validate read a pack as a zip.' },
    ]);
  // Some tools put UTF-16's mark before UTF-8. Real UTF-16 of any of our formats has zeros from the start.
  const falseMark = startsWith(content, [0xff, 0xfe]) && !content.subarray(0, 64).includes(0);
  const bytes = falseMark ? content.subarray(2) : content;
  const encoding = encodingOf(bytes);
  if (encoding === 'utf-32') throw invalid([{ file, message: 'The text is UTF-32. Save it as UTF-8.' }]);
  try {
    // As a stream, so that a file cut off inside a character is reported as cut off, by the parser.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    const lossy = new TextDecoder(encoding).decode(bytes);
    const message =
      encoding === 'utf-8' && !lossy.includes('\0')
        ? 'The text is not UTF-8; it looks like Windows-1252 (ANSI) or another legacy encoding. Save it as UTF-8.'
        : 'The file is damaged, or is not text.';
    throw invalid([{ file, ...lineAt(lossy, lossy.indexOf('\ufffd')), message }]);
  }
}
