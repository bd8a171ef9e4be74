import { ownValue } from '../model/json.ts';
import type { Nouns, Word } from '../model/scene.ts';
import { countsByForm } from './language.ts';
import { TEXTS, type TextKey } from './texts.ts';

export const TEXT_KEYS = Object.keys(TEXTS) as TextKey[];

export const NOUN_KEYS: (keyof Nouns)[] = ['target', 'projectile', 'launcher'];

/** `lesson.ID` and `tap.ID` replace what is said of one projectile, when it is met and while it flies. */
export const PROJECTILE_TEXTS = ['lesson', 'tap'] as const;

export type ProjectileText = (typeof PROJECTILE_TEXTS)[number];

/** Splitting a text by this leaves its placeholders' names at the odd places. */
export const PLACEHOLDER = /\{([^{}]*)\}/;

export const NOUN_PLACEHOLDERS = NOUN_KEYS.flatMap((noun) => [noun, `${noun}s`]).flatMap((name) => [
  name,
  name[0]!.toUpperCase() + name.slice(1),
]);

export function isNounKey(key: string): key is keyof Nouns {
  return (NOUN_KEYS as string[]).includes(key);
}

export function builtInText(key: string): Word | undefined {
  return ownValue<Word>(TEXTS, key);
}

export function projectileKey(text: ProjectileText, id: string): string {
  return `${text}.${id}`;
}

/** The id of the projectile that a key is about, if it is such a key. */
export function projectileOfKey(key: string): string | undefined {
  const text = PROJECTILE_TEXTS.find((prefix) => key.startsWith(`${prefix}.`));
  return text && key.slice(text.length + 1);
}

export function isKnownKey(key: string): boolean {
  return isNounKey(key) || builtInText(key) !== undefined || projectileOfKey(key) !== undefined;
}

export function sectionOf(key: TextKey): string {
  return key.slice(0, key.indexOf('.'));
}

export function textsOf(word: Word): string[] {
  return typeof word === 'string' ? [word] : Object.values(word);
}

export function placeholdersIn(text: string): string[] {
  return text.split(PLACEHOLDER).filter((_, place) => place % 2 === 1);
}

/** The placeholders that a text may use beside the nouns. */
export function placeholdersOf(key: string): string[] {
  const builtIn = builtInText(key);
  if (builtIn === undefined) return projectileOfKey(key) === undefined ? [] : ['name'];
  const texts = typeof builtIn === 'string' ? [builtIn] : [...Object.values(builtIn), '{count}'];
  return [...new Set(texts.flatMap(placeholdersIn))].filter((name) => !NOUN_PLACEHOLDERS.includes(name));
}

/** Whether a text may have a form for each plural. */
export function isCounted(key: string): boolean {
  return isNounKey(key) || placeholdersOf(key).includes('count');
}

/** The forms that a counted text needs. A noun has a singular and a plural, if the language tells them apart. */
export function formsOf(key: string, language: string): string[] {
  const forms = [...countsByForm(language).keys()];
  if (!isNounKey(key)) return forms;
  return forms.includes('one') ? ['one', 'other'] : ['other'];
}

export function unknownPlaceholders(key: string, text: string): string[] {
  const known = isNounKey(key) ? [] : [...placeholdersOf(key), ...NOUN_PLACEHOLDERS];
  return placeholdersIn(text).filter((name) => !known.includes(name));
}

export function isUsable(key: string, text: string | undefined): text is string {
  return text !== undefined && text.trim() !== '' && unknownPlaceholders(key, text).length === 0;
}
