import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { DifficultyMetrics } from '../../src-shared/analysis/difficulty.ts';
import { fromRoot } from '../paths.ts';

/** The seed of the campaign's published figures. No layout or proof is ever chosen by its samples. */
export const FIGURES_SEED = 9001;

const FILE = fromRoot('tests/fixtures/campaign-figures.json');

/** By a level's file. `basis` is the digest of all that the figures depend on. */
type Recorded = Record<string, DifficultyMetrics & { basis: string }>;

export function recordedFigures(): Recorded {
  return existsSync(FILE) ? (JSON.parse(readFileSync(FILE, 'utf8')) as Recorded) : {};
}

/** Writes a line for each of `files` that has figures, in that order. */
export function recordFigures(added: Recorded, files: string[]): void {
  const all = { ...recordedFigures(), ...added };
  const lines = files
    .filter((file) => file in all)
    .map((file) => `  "${file}": ${JSON.stringify(all[file])}`);
  writeFileSync(FILE, `{\n${lines.join(',\n')}\n}\n`);
}
