import { unknownNameText } from '../model/cast-uses.ts';
import { ownValue } from '../model/json.ts';
import { suggestion } from '../model/near-miss.ts';
import type { Finding } from '../model/problem.ts';
import type { TuningOverrides, Word, WordsFile } from '../model/scene.ts';
import { isDefined } from '../model/tuning.ts';
import {
  builtInText,
  formsOf,
  isCounted,
  isKnownKey,
  isNounKey,
  NOUN_KEYS,
  NOUN_PLACEHOLDERS,
  placeholdersIn,
  placeholdersOf,
  projectileOfKey,
  sectionOf,
  TEXT_KEYS,
  textsOf,
  unknownPlaceholders,
} from './keys.ts';
import { countsByForm, isLanguageTag, isTranslation, languageOf, pluralRulesOf } from './language.ts';
import { GENERAL_TEXTS, SECTIONS } from './texts.ts';

const FALLBACK = 'The built-in text shows in its place.';

const braced = (names: string[]): string => names.map((name) => `{${name}}`).join(', ');

function textFault(key: string, text: string): string | undefined {
  if (text.trim() === '') return 'The text is empty.';
  const [unknown] = unknownPlaceholders(key, text);
  if (unknown === undefined) return undefined;
  if (isNounKey(key)) return `A noun cannot hold a placeholder such as {${unknown}}.`;
  const own = placeholdersOf(key);
  const advice =
    suggestion(unknown, [...own, ...NOUN_PLACEHOLDERS]) ??
    `It may use ${own.length > 0 ? `${braced(own)} and ` : ''}the nouns, such as {target} and {projectiles}.`;
  return `This text has no placeholder {${unknown}}. ${advice}`;
}

function formFaults(key: string, word: Record<string, string>, language: string): Finding[] {
  const needed = formsOf(key, language);
  const known: string[] = isNounKey(key)
    ? ['one', 'other']
    : pluralRulesOf(language).resolvedOptions().pluralCategories;
  const outcome = isNounKey(key) ? 'The other form, or else the built-in noun, stands for it.' : FALLBACK;
  const given = Object.entries(word).flatMap(([form, text]): Finding[] => {
    if (!known.includes(form)) {
      const message = `The form "${form}" is never shown: expected ${needed.map((name) => `"${name}"`).join(', ')}.`;
      return [{ at: [form], message }];
    }
    const fault = textFault(key, text);
    return fault ? [{ at: [form], message: `${fault} ${outcome}` }] : [];
  });
  const missing = needed
    .filter((form) => word[form] === undefined)
    .map((form): Finding => {
      const counts = isNounKey(key) ? '' : `, for ${sampleCounts(language, form)},`;
      return { at: [], message: `The plural form "${form}"${counts} is missing. ${outcome}` };
    });
  return [...given, ...missing];
}

/** Such as "2, 3, 4…". */
export function sampleCounts(language: string, form: string): string {
  const counts = countsByForm(language).get(form) ?? [];
  return counts.slice(0, 3).join(', ') + (counts.length > 3 ? '…' : '');
}

/** What is wrong with one word. Each finding is `at` its plural form, if it is about one. */
export function wordFaults(key: string, word: Word, language: string): Finding[] {
  const only = (message: string): Finding[] => [{ at: [], message }];
  if (!isKnownKey(key)) {
    const advice =
      suggestion(key, [...NOUN_KEYS, ...TEXT_KEYS]) ?? 'The Words page of Game settings lists them.';
    return only(`The game has no text "${key}", so this one is kept but never shown. ${advice}`);
  }
  if (typeof word !== 'string') {
    return isCounted(key)
      ? formFaults(key, word, language)
      : only(`This text counts nothing, so it has no plural forms: expected one text. ${FALLBACK}`);
  }
  const fault = textFault(key, word);
  if (fault) return only(`${fault} ${FALLBACK}`);
  // A level has one launcher, so its plural is rarely needed.
  return isNounKey(key) && key !== 'launcher' && formsOf(key, language).length > 1
    ? only(`"${word}" stands for both one and many. Give both, as {"one": …, "other": …}.`)
    : [];
}

export function languageFault(tag: string | undefined): string | undefined {
  return tag === undefined || isLanguageTag(tag)
    ? undefined
    : `Expected a language tag such as "de" or "pt-BR", found ${JSON.stringify(tag)}. English is used in its place.`;
}

/** A key can be about a projectile that was since renamed or deleted. */
export function projectileFault(key: string, tuning: TuningOverrides): string | undefined {
  const id = projectileOfKey(key);
  return id === undefined || isDefined(tuning, 'birds', id)
    ? undefined
    : unknownNameText(tuning, 'birds', id);
}

/** Whether the game shows the built-in text for a key. A special case is covered by its general text. */
export function isMissing({ words = {} }: WordsFile, key: string): boolean {
  const general = ownValue<string>(GENERAL_TEXTS, key);
  return [key, general].every((one) => one === undefined || ownValue(words, one) === undefined);
}

/** What a translation still shows in English. A text that is all placeholders, such as a tally, needs no translating. */
function untranslated(file: WordsFile): Finding[] {
  const used = Object.values(file.words ?? {})
    .flatMap(textsOf)
    .flatMap(placeholdersIn);
  const nouns = NOUN_KEYS.filter((noun) => used.some((name) => name.toLowerCase().startsWith(noun)));
  const hasLetters = (key: string): boolean =>
    textsOf(builtInText(key)!).some((text) => /\p{L}/u.test(text.replace(/\{\w+\}/g, '')));
  const sections = Object.entries(SECTIONS).map(([section, title]) => ({
    title,
    keys: TEXT_KEYS.filter((key) => sectionOf(key) === section && !(key in GENERAL_TEXTS) && hasLetters(key)),
  }));
  return [{ title: 'Nouns', keys: nouns }, ...sections].flatMap(({ title, keys }) => {
    const missing = keys.filter((key) => isMissing(file, key));
    const message = `Not translated yet, and shown in English (${title}): ${missing.join(', ')}.`;
    return missing.length > 0 ? [{ at: ['words'], message }] : [];
  });
}

/** None of these stops a game, since the built-in texts are always there. */
export function wordsWarnings(file: WordsFile): Finding[] {
  const language = languageOf(file.language);
  const badTag = languageFault(file.language);
  return [
    ...(badTag ? [{ at: ['language'], message: badTag }] : []),
    ...Object.keys(file.extra ?? {})
      .filter(isKnownKey)
      .map((key) => ({ at: [key], message: `Move "${key}" inside "words".` })),
    ...Object.entries(file.words ?? {}).flatMap(([key, word]) =>
      wordFaults(key, word, language).map(({ at, message }) => ({ at: ['words', key, ...at], message })),
    ),
    ...(isTranslation(language) ? untranslated(file) : []),
  ];
}

export function projectileWarnings({ words = {} }: WordsFile, tuning: TuningOverrides): Finding[] {
  return Object.keys(words).flatMap((key) => {
    const message = projectileFault(key, tuning);
    return message ? [{ at: ['words', key], message }] : [];
  });
}
