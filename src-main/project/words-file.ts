import { join } from 'node:path';
import { WORDS_FILE } from '../../src-shared/model/file-names.ts';
import type { Problem } from '../../src-shared/model/problem.ts';
import type { TuningOverrides, WordsFile } from '../../src-shared/model/scene.ts';
import { projectileWarnings } from '../../src-shared/words/faults.ts';
import { NO_WORDS } from '../../src-shared/words/words.ts';
import { WORDS } from '../documents/formats.ts';
import { loadIfPresent, saveDocument } from '../documents/store.ts';
import { problemsOf } from '../failure.ts';

interface LoadedWords {
  words: WordsFile;
  /** Why words.json cannot be read. It is among the warnings too. */
  error?: Problem;
  warnings: Problem[];
}

/** A words.json that cannot be read is only a warning, since the built-in texts are always there. */
export async function loadWords(root: string, tuning: TuningOverrides): Promise<LoadedWords> {
  try {
    const stored = await loadIfPresent(WORDS, root, WORDS_FILE);
    if (!stored) return { words: NO_WORDS, warnings: [] };
    const { value: words, warnings, locate } = stored;
    return { words, warnings: [...warnings, ...locate(projectileWarnings(words, tuning))] };
  } catch (failure) {
    const warnings = problemsOf(failure, WORDS_FILE).map((problem) => ({
      ...problem,
      message: `${problem.message} Until it is mended, the game shows the built-in texts.`,
    }));
    return { words: NO_WORDS, error: warnings[0], warnings };
  }
}

/** Applies an edit to the current words.json. An unreadable file is never overwritten. */
export async function editWords(root: string, edit: (file: WordsFile) => WordsFile): Promise<void> {
  const { value = NO_WORDS, revision = null } = (await loadIfPresent(WORDS, root, WORDS_FILE)) ?? {};
  await saveDocument(WORDS, join(root, WORDS_FILE), { ...edit(value), version: '1.0' }, revision);
}
