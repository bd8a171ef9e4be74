import { visit, type JSONPath } from 'jsonc-parser';
import type { JsonPath } from '../../src-shared/model/json.ts';

export interface TextPosition {
  line: number;
  column: number;
}

class AllFound extends Error {}

/**
 * The position of each path's value or, if it is absent, of its nearest ancestor. It makes one pass and stops early.
 */
export function positionsOf(text: string, paths: JsonPath[]): TextPosition[] {
  const outward = paths.map((path) =>
    path.map((_, cut) => JSON.stringify(path.slice(0, path.length - cut))).concat('[]'),
  );
  const wanted = new Set(outward.flat());
  const found = new Map<string, TextPosition>();

  const note = (
    _offset: number,
    _length: number,
    line: number,
    column: number,
    path: () => JSONPath,
  ): boolean => {
    const key = JSON.stringify(path());
    if (!wanted.has(key)) return false;
    found.set(key, { line: line + 1, column: column + 1 });
    if (found.size === wanted.size) throw new AllFound();
    return true;
  };
  try {
    if (paths.length > 0)
      visit(
        text,
        {
          onObjectBegin: note,
          onArrayBegin: note,
          // The parser resumes after a skipped value only if it has callbacks for the ends of objects and arrays.
          onObjectEnd: () => {},
          onArrayEnd: () => {},
          onLiteralValue: (_value, ...place) => void note(...place),
        },
        { allowTrailingComma: true },
      );
  } catch (error) {
    if (!(error instanceof AllFound)) throw error;
  }
  return outward.map((keys) => found.get(keys.find((key) => found.has(key))!)!);
}
