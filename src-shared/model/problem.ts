import type { JsonPath } from './json.ts';

/** Something wrong with a file, and as much of where as is known. */
export interface Problem {
  message: string;
  file?: string;
  line?: number;
  column?: number;
  /** Such as `objects[8].wobble_on_impact`. */
  path?: string;
  /** The `stage_object_id` concerned. */
  id?: string;
  /** What the editor can offer to do about it. */
  fix?: 'resolve' | 'find_folder';
}

/** A problem found in parsed data, before it is traced back to a line. */
export interface Finding {
  message: string;
  at: JsonPath;
}

export function formatPath(path: JsonPath): string {
  return path
    .map((step, index) => {
      if (typeof step === 'string' && /^[A-Za-z_]\w*$/.test(step)) return index === 0 ? step : `.${step}`;
      return `[${JSON.stringify(step)}]`;
    })
    .join('');
}

export function describeProblem({ file, line, column, path, id, message }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  const subject = [path, id === undefined ? '' : `(object ${JSON.stringify(id)})`].filter(Boolean).join(' ');
  return [place, subject, message].filter(Boolean).join(': ');
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The message, and where the error came from. Only V8 puts the message in the stack. */
export function stackOf(error: unknown): string {
  const [message, stack = ''] = [messageOf(error), error instanceof Error ? error.stack : ''];
  return stack.includes(message) ? stack : `${message}\n${stack}`.trim();
}
