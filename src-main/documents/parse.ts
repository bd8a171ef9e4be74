import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import type { Json, JsonObject } from '../../src-shared/model/json.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import { HAS_CONFLICT } from './conflict-markers.ts';
import { lineAt } from './decode.ts';

export interface TextProblem {
  message: string;
  fix?: 'resolve';
  line: number;
  column: number;
}

export interface Parsed {
  /** After an error, as much as was read before it. */
  value: Json | undefined;
  error: TextProblem | null;
  firstComment: { line: number; column: number } | null;
}

const OPTIONS = { allowTrailingComma: true };

const SYNTAX_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidNumberFormat: 'This is not a number.',
  PropertyNameExpected: 'Expected a key in double quotes.',
  ValueExpected: 'Expected a value.',
  ColonExpected: 'Expected a colon after the key.',
  CommaExpected: 'Expected a comma.',
  CloseBraceExpected: 'Expected a closing brace.',
  CloseBracketExpected: 'Expected a closing bracket.',
  EndOfFileExpected: 'There is more text after the end of the document.',
  UnexpectedEndOfString: 'This text has no closing quote.',
  InvalidEscapeCharacter: 'A backslash in text must be doubled. Paths may use forward slashes.',
};

/** Specific messages for non-JSON that other tools leave in a file, where the usual advice on quotes would mislead. */
const FOREIGN_TOKENS: [RegExp, string][] = [
  [/^-?(NaN|Infinity)\b/, 'Expected an ordinary number: JSON has no NaN or Infinity.'],
  [/^```/, 'This is a Markdown fence. Remove the lines that begin with ```.'],
];

function describeSyntaxError(
  text: string,
  code: ParseErrorCode,
  offset: number,
  length: number,
): TextProblem {
  const conflict = HAS_CONFLICT.exec(text);
  if (conflict) {
    return {
      ...lineAt(text, conflict.index),
      message: 'The file has an unresolved merge conflict. Resolve it in the editor, or by hand.',
      fix: 'resolve',
    };
  }
  const end = text.trimEnd().length;
  if (end === 0) return { line: 1, column: 1, message: 'The file is empty.' };
  const name = printParseErrorCode(code);
  const token = text.slice(offset, offset + Math.min(length, 20));
  const isCloser = token === '}' || token === ']';
  if (offset + length >= end && name !== 'EndOfFileExpected' && !isCloser && offset > 0) {
    return {
      ...lineAt(text, end),
      message: 'The file ends early, here: it is truncated, or a closing bracket is missing.',
    };
  }
  const message =
    FOREIGN_TOKENS.find(([pattern]) => pattern.test(text.slice(offset, offset + 20)))?.[1] ??
    SYNTAX_ERRORS[name] ??
    `Unexpected ${JSON.stringify(token)}. JSON puts keys and text in straight double quotes.`;
  return { ...lineAt(text, offset), message };
}

class StopParsing extends Error {
  constructor(readonly problem: TextProblem) {
    super(problem.message);
  }
}

/**
 * Parses JSON with comments and trailing commas. It builds the value from the library's events, because the library's
 * own `parse` silently keeps the last duplicate key, treats `__proto__` as a prototype, and has no limit on nesting.
 */
export function parseJson(text: string): Parsed {
  const parsed: Parsed = { value: undefined, error: null, firstComment: null };
  const open: (Json[] | JsonObject)[] = [];
  let key = '';

  const stop = (offset: number, message: string): never => {
    throw new StopParsing({ ...lineAt(text, offset), message });
  };
  const place = (value: Json): void => {
    const parent = open.at(-1);
    if (!parent) parsed.value = value;
    else if (Array.isArray(parent)) parent.push(value);
    else if (key !== '__proto__') parent[key] = value;
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  };
  const begin = (container: Json[] | JsonObject, offset: number): void => {
    if (open.length >= LIMITS.nesting)
      stop(offset, `The nesting is too deep: the limit is ${LIMITS.nesting} levels.`);
    place(container);
    open.push(container);
  };

  try {
    visit(
      text,
      {
        onObjectBegin: (offset) => begin({}, offset),
        onArrayBegin: (offset) => begin([], offset),
        onObjectEnd: () => void open.pop(),
        onArrayEnd: () => void open.pop(),
        onObjectProperty: (name, offset) => {
          if (Object.hasOwn(open.at(-1)!, name))
            stop(offset, `The key ${JSON.stringify(name)} is given twice. Remove one.`);
          key = name;
        },
        onLiteralValue: (value: Json, offset, length) => {
          if (typeof value === 'number' && !Number.isFinite(value)) stop(offset, 'This number is too large.');
          // The library's strings are slices of the text, and one that is kept would keep the whole file in memory.
          place(
            typeof value === 'string' ? (JSON.parse(text.slice(offset, offset + length)) as string) : value,
          );
        },
        onComment: (offset) => {
          parsed.firstComment ??= lineAt(text, offset);
        },
        onError: (code, offset, length) => {
          throw new StopParsing(describeSyntaxError(text, code, offset, length));
        },
      },
      OPTIONS,
    );
  } catch (error) {
    if (!(error instanceof StopParsing)) throw error;
    parsed.error = error.problem;
  }
  return parsed;
}
