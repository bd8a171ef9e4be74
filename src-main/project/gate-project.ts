import pMap from 'p-map';
import type { Verdict } from '../../src-shared/analysis/gate.ts';
import type { Work } from '../../src-shared/analysis/pool.ts';
import { withoutInlinedImages } from '../../src-shared/model/artwork.ts';
import { describeProblem, messageOf } from '../../src-shared/model/problem.ts';
import type { Level, LevelEntry } from '../../src-shared/model/scene.ts';
import type { Project } from './project.ts';
import { Resources, type LoadedLevel } from './resources.ts';

export type Gate = (level: Level, work: Work) => Promise<{ level: Level; verdict: Verdict }>;

export interface GatedLevel {
  file: string;
  /** Null when the file cannot be read; the verdict then says why. */
  level: Level | null;
  verdict: Verdict;
}

/** Levels to verify at once: enough to keep the workers busy, and few enough to keep memory use flat. */
const LEVELS_AT_ONCE = 4;

export async function gateLevel(
  file: string,
  loaded: LoadedLevel,
  gate: Gate,
  work: Work,
): Promise<GatedLevel> {
  const { level, verdict } = await gate(loaded, { pool: work.pool, signal: work.signal });
  return {
    file,
    level,
    verdict: { ...verdict, warnings: [...loaded.warnings.map(describeProblem), ...verdict.warnings] },
  };
}

/** Runs `gate` on each level. One that cannot be read fails, and does not stop the rest. */
export async function gateLevels(
  project: Project,
  entries: LevelEntry[],
  gate: Gate,
  work: Work,
): Promise<GatedLevel[]> {
  const resources = new Resources(project.root);
  await resources.tuning();
  let done = 0;
  const check = async ({ file }: LevelEntry): Promise<GatedLevel> => {
    work.onProgress?.({ label: `Checking ${file}`, share: done / entries.length });
    const result: GatedLevel = await project.loadLevel(file, resources).then(
      (loaded) => gateLevel(file, withoutInlinedImages(loaded), gate, work),
      (error: unknown) => ({
        file,
        level: null,
        verdict: {
          atRest: false,
          proof: 'none',
          idleOutcome: null,
          failures: [messageOf(error)],
          warnings: [],
        },
      }),
    );
    done++;
    return result;
  };
  return pMap(entries, check, { concurrency: LEVELS_AT_ONCE });
}
