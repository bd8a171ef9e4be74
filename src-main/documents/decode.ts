import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { invalid } from '../failure.ts';
import { isZip } from './zip.ts';

export function lineAt(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}

/**
 * The WHATWG decode: UTF-8, unless a byte order mark says UTF-16. It is strict, because the lenient one turns a bad
 * byte into U+FFFD, and the next save would make that loss permanent.
 */
export function decodeText(bytes: Uint8Array, file: string): string {
  if (isZip(bytes))
    throw invalid([
      { file, message: 'This is a zip. Unzip it first: only verify and validate read a pack as a zip.' },
    ]);
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  const refuse = (text: string, badCharacter: string): never => {
    const message =
      'The file is damaged, or is not UTF-8 text. If it is in Windows-1252 (ANSI), UTF-32, or UTF-16 with no byte order mark, save it as UTF-8.';
    throw invalid([{ file, ...lineAt(text, text.indexOf(badCharacter)), message }]);
  };
  let text: string;
  try {
    // Decode as a stream, so that a file cut off inside a character reaches the parser, which reports it as cut off.
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return refuse(new TextDecoder(encoding).decode(bytes), '\ufffd');
  }
  return text.includes('\0') ? refuse(text, '\0') : text;
}
