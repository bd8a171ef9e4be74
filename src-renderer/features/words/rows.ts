import { ownValue } from '../../../src-shared/model/json.ts';
import { nounsOf } from '../../../src-shared/model/nouns.ts';
import type { TuningOverrides, Word, WordsFile } from '../../../src-shared/model/scene.ts';
import { entriesIn } from '../../../src-shared/model/tuning.ts';
import { projectileFault, wordFaults } from '../../../src-shared/words/faults.ts';
import {
  builtInText,
  formsOf,
  isCounted,
  NOUN_KEYS,
  projectileKey,
  sectionOf,
  TEXT_KEYS,
  textsOf,
} from '../../../src-shared/words/keys.ts';
import { languageOf } from '../../../src-shared/words/language.ts';
import { abilityLesson, abilityTap } from '../../../src-shared/words/projectile-texts.ts';
import { GENERAL_TEXTS, SECTIONS } from '../../../src-shared/words/texts.ts';
import { wordsOf } from '../../../src-shared/words/words.ts';

/** One text on the Words page. */
export interface Row {
  key: string;
  /** What shows unless the project has its `own`. Undefined for a key that the game never asks for. */
  usual: Word | undefined;
  own: Word | undefined;
  /** The plural forms that get a field each. Empty where one text does. */
  forms: string[];
  faults: string[];
}

export interface RowGroup {
  title: string;
  note?: string;
  rows: Row[];
}

/** The nouns come first. */
export function rowGroupsOf(file: WordsFile, tuning: TuningOverrides): RowGroup[] {
  const { words: given = {} } = file;
  const [language, words, nouns] = [languageOf(file.language), wordsOf(file, tuning), nounsOf({ tuning })];
  const rowOf = (key: string, usual: Word | undefined): Row => {
    const own = ownValue(given, key);
    const forms = isCounted(key) ? formsOf(key, language) : [];
    const hasForms = typeof own === 'object' || (typeof usual === 'object' && forms.length > 1);
    const faults = own === undefined ? [] : wordFaults(key, own, language).map(({ message }) => message);
    return {
      key,
      usual,
      own,
      forms: hasForms ? forms : [],
      faults: faults.concat(projectileFault(key, tuning) ?? []),
    };
  };
  const textRow = (key: string): Row => {
    const general = ownValue<string>(GENERAL_TEXTS, key);
    const inherited = general === undefined ? undefined : given[general];
    return rowOf(key, inherited === undefined ? builtInText(key) : textsOf(inherited).at(-1));
  };
  const projectileRows = entriesIn(tuning, 'birds').flatMap((bird) =>
    [
      rowOf(projectileKey('lesson', bird.id), abilityLesson(words, bird)),
      rowOf(projectileKey('tap', bird.id), abilityTap(words, bird)),
    ].filter(({ usual, own }) => usual !== undefined && (!bird.hidden || own !== undefined)),
  );

  const groups: RowGroup[] = [
    {
      title: 'Nouns',
      note: 'As inside a sentence. Any text can use {target}, {targets}, {Target}, {Targets}, and so on.',
      rows: NOUN_KEYS.map((key) => rowOf(key, { ...nouns[key] })),
    },
    ...Object.entries(SECTIONS).map(([section, title]) => ({
      title,
      rows: TEXT_KEYS.filter((key) => sectionOf(key) === section).map(textRow),
    })),
    {
      title: `Each ${nouns.projectile.one}`,
      note: 'In place of the text of its ability.',
      rows: projectileRows,
    },
  ];
  const listed = new Set(groups.flatMap(({ rows }) => rows.map(({ key }) => key)));
  const unused = Object.keys(given).filter((key) => !listed.has(key));
  return groups.toSpliced(1, 0, { title: 'Never shown', rows: unused.map((key) => rowOf(key, undefined)) });
}

export function matchesSearch({ key, usual = '', own = '' }: Row, title: string, search: string): boolean {
  const text = [title, key, ...textsOf(usual), ...textsOf(own)].join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((term) => text.includes(term));
}
