export const DEFAULT_LANGUAGE = 'en';

export const PLURAL_FORMS: Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other'];

const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Samr', 'Syrc', 'Thaa'];

/** Within this many whole numbers a language has used all its plural forms, but those for fractions and millions. */
const COUNTS_TRIED = 200;

/** A word such as "german" is a well-formed tag too, but the code of every real language has two or three letters. */
export function isLanguageTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}(-|$)/.test(Intl.getCanonicalLocales(tag)[0]!);
  } catch {
    return false;
  }
}

/** The language that a tag names, or English if it is missing or no tag. */
export function languageOf(tag: string | undefined): string {
  return tag !== undefined && isLanguageTag(tag) ? Intl.getCanonicalLocales(tag)[0]! : DEFAULT_LANGUAGE;
}

export function isTranslation(language: string): boolean {
  return new Intl.Locale(language).language !== DEFAULT_LANGUAGE;
}

export function directionOf(language: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr';
}

/** A language that `Intl` does not know counts as English does, whatever the machine's own language. */
export function pluralRulesOf(language: string): Intl.PluralRules {
  return new Intl.PluralRules([language, DEFAULT_LANGUAGE]);
}

const knownForms = new Map<string, Map<string, number[]>>();

/** The plural forms that a game's counts need in a language, each with the counts that take it. */
export function countsByForm(language: string): Map<string, number[]> {
  if (!knownForms.has(language)) {
    const rules = pluralRulesOf(language);
    const forms = new Map<string, number[]>(PLURAL_FORMS.map((form) => [form, []]));
    for (let count = 0; count <= COUNTS_TRIED; count++) forms.get(rules.select(count))!.push(count);
    knownForms.set(language, new Map([...forms].filter(([, counts]) => counts.length > 0)));
  }
  return knownForms.get(language)!;
}
