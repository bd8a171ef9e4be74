import { ownValue } from '../model/json.ts';
import { nounsOf } from '../model/nouns.ts';
import type { Nouns, TuningOverrides, Word, WordsFile } from '../model/scene.ts';
import { NO_TUNING } from '../model/tuning.ts';
import { builtInText, isCounted, isUsable, NOUN_KEYS, PLACEHOLDER } from './keys.ts';
import { countsByForm, DEFAULT_LANGUAGE, directionOf, languageOf, pluralRulesOf } from './language.ts';
import { GENERAL_TEXTS, type TextKey } from './texts.ts';

export const NO_WORDS: WordsFile = {};

/** A number is written in the game's language, and `count` also chooses the plural form. */
export type Values<Other = never> = Record<string, string | number | Other>;

/** A game's texts: the project's own where they can be used, and else the built-in ones. */
export interface Words {
  language: string;
  direction: 'ltr' | 'rtl';
  say: (key: TextKey, values?: Values) => string;
  /** The same in pieces, so that a value can be an element. */
  parts: <Part extends object>(key: TextKey, values: Values<Part>) => (string | Part)[];
  /** The project's text for a key that has no built-in one. */
  sayOwn: (key: string, values?: Values) => string | undefined;
  number: (value: number, decimals?: number) => string;
  list: (items: string[]) => string;
  /** `time` is in milliseconds since 1970. */
  date: (time: number) => string;
  capitalised: (text: string) => string;
}

/** The nouns that a project has named, as a level's `nouns`. Undefined if it has named none. */
export function nounsIn({ words = {} }: WordsFile): Partial<Nouns> | undefined {
  const named = NOUN_KEYS.flatMap((key) => {
    const word = words[key] ?? {};
    const forms = typeof word === 'string' ? { one: word, other: word } : word;
    const [one, other] = [forms['one'], forms['other']].map((text) =>
      isUsable(key, text) ? text : undefined,
    );
    // Where only one form is given it stands for both, since "1 goblin" beside "2 pigs" would be worse.
    const either = one ?? other;
    return either === undefined ? [] : [[key, { one: either, other: other ?? either }] as const];
  });
  return named.length > 0 ? Object.fromEntries(named) : undefined;
}

function nounValues(nouns: Nouns, capitalised: Words['capitalised']): Record<string, string> {
  const plain = NOUN_KEYS.flatMap((key) => [
    [key, nouns[key].one] as const,
    [`${key}s`, nouns[key].other] as const,
  ]);
  const capitals = plain.map(([name, noun]) => [name[0]!.toUpperCase() + name.slice(1), capitalised(noun)]);
  return Object.fromEntries([...plain, ...capitals]) as Record<string, string>;
}

/** A form that only fractions and millions take need not be given. */
function formFor(word: Word, count: number, language: string, rules: Intl.PluralRules): string | undefined {
  if (typeof word === 'string') return word;
  const form = rules.select(count);
  return word[form] ?? (countsByForm(language).has(form) ? undefined : word['other']);
}

export function wordsOf(file: WordsFile = NO_WORDS, tuning: TuningOverrides = NO_TUNING): Words {
  const language = languageOf(file.language);
  const locales = [language, DEFAULT_LANGUAGE];
  const [rules, englishRules] = [pluralRulesOf(language), pluralRulesOf(DEFAULT_LANGUAGE)];
  const numbers = new Intl.NumberFormat(locales);
  const capitalised = (text: string): string =>
    text.replace(/^./u, (first) => first.toLocaleUpperCase(language));
  const nouns = nounValues(nounsOf({ tuning, nouns: nounsIn(file) }), capitalised);

  const ownText = (key: string | undefined, count: number): string | undefined => {
    const word = key === undefined ? undefined : ownValue(file.words ?? {}, key);
    if (word === undefined || (typeof word !== 'string' && !isCounted(key!))) return undefined;
    const text = formFor(word, count, language, rules);
    return isUsable(key!, text) ? text : undefined;
  };
  const fill = <Part extends object>(text: string, values: Values<Part>): (string | Part)[] =>
    text.split(PLACEHOLDER).map((piece, place) => {
      const value = place % 2 === 0 ? piece : (values[piece] ?? nouns[piece] ?? '');
      return typeof value === 'number' ? numbers.format(value) : value;
    });
  const parts: Words['parts'] = (key, values) => {
    const count = Number(values['count'] ?? 0);
    const own = ownText(key, count) ?? ownText(GENERAL_TEXTS[key], count);
    return fill(own ?? formFor(builtInText(key)!, count, DEFAULT_LANGUAGE, englishRules)!, values);
  };

  return {
    language,
    direction: directionOf(language),
    say: (key, values = {}) => parts<never>(key, values).join(''),
    parts,
    sayOwn(key, values = {}) {
      const text = ownText(key, 0);
      return text && fill<never>(text, values).join('');
    },
    number: (value, decimals) =>
      decimals === undefined
        ? numbers.format(value)
        : value.toLocaleString(locales, { minimumFractionDigits: decimals, maximumFractionDigits: decimals }),
    list: (items) => new Intl.ListFormat(locales).format(items),
    // A game that names no language writes dates in the player's own way.
    date: (time) =>
      new Date(time).toLocaleString(file.language === undefined ? undefined : locales, {
        month: 'short',
        day: 'numeric',
        hour: 'numeric',
        minute: '2-digit',
      }),
    capitalised,
  };
}
