import { textsOf } from '../src-shared/words/keys.ts';
import { TEXTS } from '../src-shared/words/texts.ts';
import { fromRoot } from './paths.ts';

export const WORDS_REFERENCE = fromRoot('docs/reference/words.md');

const TABLE_HEAD = '| Key | Built-in text |\n|---|---|\n';

/** The page ends in a table of every text, which this writes afresh. */
export function withTextTable(page: string): string {
  const rows = Object.entries(TEXTS).map(([key, word]) => `| \`${key}\` | ${textsOf(word).join(' / ')} |\n`);
  return page.slice(0, page.indexOf(TABLE_HEAD)) + TABLE_HEAD + rows.join('');
}
