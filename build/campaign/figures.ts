import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { DifficultyMetrics } from '../../src-shared/analysis/difficulty.ts';
import { fromRoot } from '../paths.ts';

/** The seed for the campaign's published metrics. It is never used to choose a layout or a proof, to avoid bias. */
export const FIGURES_SEED = 9001;

const FILE = fromRoot('tests/fixtures/campaign-figures.json');

/** Keyed by a level's file. `basis` is the digest of all that the metrics depend on. */
type Recorded = Record<string, DifficultyMetrics & { basis: string }>;

export function recordedFigures(): Recorded {
  return existsSync(FILE) ? (JSON.parse(readFileSync(FILE, 'utf8')) as Recorded) : {};
}

/** Writes one line for each of `files` that has metrics, in that order. */
export function recordFigures(added: Recorded, files: string[]): void {
  const all = { ...recordedFigures(), ...added };
  const lines = files
    .filter((file) => file in all)
    .map((file) => `  "${file}": ${JSON.stringify(all[file])}`);
  writeFileSync(FILE, `{\n${lines.join(',\n')}\n}\n`);
}
