import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, textOf } from './files.ts';

const docs = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).sort();
const files = ['README.md', ...docs.map((name) => `docs/${name.replaceAll('\\', '/')}`)];

/** The README and every page of the manual, by its path from the root. */
export const PAGES = new Map(
  files.filter((file) => file.endsWith('.md')).map((file) => [file, textOf(join(ROOT, file))]),
);

export const matchesOf = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, part]) => part!);

/** The lines of a page's shell blocks, without their comments. */
export function shellLinesOf(page: string): string[] {
  return matchesOf(page, /^```sh\n(.*?)\n```/gms)
    .flatMap((block) => block.split('\n'))
    .map((line) => line.replace(/\s+# .*/, ''));
}
