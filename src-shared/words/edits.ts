import type { Word, WordsFile } from '../model/scene.ts';
import { NOUN_KEYS, TEXT_KEYS } from './keys.ts';
import { PLURAL_FORMS } from './language.ts';

const ORDER: string[] = [...NOUN_KEYS, ...TEXT_KEYS];

function inOrder<Value>(entries: [string, Value][], order: string[]): Record<string, Value> {
  const placeOf = (key: string): number => (order.includes(key) ? order.indexOf(key) : order.length);
  return Object.fromEntries(entries.toSorted(([a], [b]) => placeOf(a) - placeOf(b)));
}

/** Null removes the word. The words are put in the order of the table, so that each screen's lie together. */
export function withWord(file: WordsFile, key: string, word: Word | null): WordsFile {
  const words = new Map(Object.entries(file.words ?? {}));
  if (word === null) words.delete(key);
  else words.set(key, word);
  return { ...file, words: words.size > 0 ? inOrder([...words], ORDER) : undefined };
}

/** Sets one plural form, or with no text removes it. A single text has stood for all the `forms`. */
export function withForm(word: Word | undefined, forms: string[], form: string, text: string): Word | null {
  const given = new Map(
    typeof word === 'string' ? forms.map((name) => [name, word] as const) : Object.entries(word ?? {}),
  );
  if (text === '') given.delete(form);
  else given.set(form, text);
  return given.size > 0 ? inOrder([...given], PLURAL_FORMS) : null;
}
