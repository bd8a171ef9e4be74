import pMap from 'p-map';
import type { Work } from '../../src-shared/analysis/pool.ts';
import { proofFreshness } from '../../src-shared/analysis/proof.ts';
import { proveAgain, type ProvedAgain } from '../../src-shared/analysis/prove-again.ts';
import { unknownNames } from '../../src-shared/model/cast-uses.ts';
import { plural } from '../../src-shared/model/problem.ts';
import {
  REPLACE_KINDS,
  replaceIn,
  type ReplaceKind,
  type Replacement,
} from '../../src-shared/model/replace.ts';
import type { Catalogue, Level } from '../../src-shared/model/scene.ts';
import { missingAssetIds } from '../../src-shared/model/used-assets.ts';
import { refused } from '../failure.ts';
import { loadAllLevels } from '../project/all-levels.ts';
import { Project } from '../project/project.ts';
import type { LoadedLevel } from '../project/resources.ts';
import { withWorkers } from '../workers/thread-pool.ts';
import { EXIT, reportUnreadable, warn, type CommandDefinition } from './command.ts';
import { showProgress } from './progress.ts';
import { addQueryOptions, chosenOption, idNamed } from './query.ts';

type Options = Partial<Record<ReplaceKind, string>> & { dryRun?: boolean };

function replacementOf(options: Options, catalogue: Catalogue, levels: Level[]): Replacement {
  const [by, text] = chosenOption(REPLACE_KINDS, options);
  const [from, to, ...more] = text.split('=');
  if (!from || !to || more.length > 0)
    throw refused(`--${by}: expected OLD=NEW, found ${JSON.stringify(text)}.`);
  return { by, value: idNamed(by, from, catalogue, levels), to: idNamed(by, to, catalogue, []) };
}

interface Touched {
  file: string;
  ids: string[];
  level: LoadedLevel;
}

type Outcome = Omit<ProvedAgain, 'atRest'> & { atRest: boolean | null };

function unsimulated(level: Level, warnings: string[] = []): Outcome {
  const freshness = proofFreshness(level);
  return { scene: level.scene, atRest: null, proof: freshness === 'current' ? 'valid' : freshness, warnings };
}

/** Enough to keep the workers busy while one level's search waits for its next result. */
const LEVELS_AT_ONCE = 2;

function proveAll(touched: Touched[], work: Work): Promise<Outcome[]> {
  let done = 0;
  const prove = async ({ file, level }: Touched): Promise<Outcome> => {
    showProgress({ label: `Settling and proving ${file}`, share: done / touched.length });
    const hasStandIns = unknownNames(level).length + missingAssetIds(level).length > 0;
    const outcome = hasStandIns
      ? unsimulated(level, ['It uses something that is missing, so it was not settled or proved.'])
      : await proveAgain(level, work);
    done++;
    return outcome;
  };
  return pMap(touched, prove, { concurrency: LEVELS_AT_ONCE });
}

export const replaceCommand: CommandDefinition = (program, finish) => {
  const command = program
    .command('replace')
    .description(
      "replace a prop, a material, a projectile or a target in all of a project's levels, and prove them again",
    )
    .argument('<dir>');
  addQueryOptions(command, {
    asset: ['old=new', 'props, by name or file; each keeps its size and place'],
    material: ['old=new', 'the material of props'],
    bird: ['old=new', 'projectiles'],
    target: ['old=new', 'the kind of targets'],
  });
  command
    .option('--dry-run', 'only list what would be replaced')
    .action(async (dir: string, options: Options) => {
      const project = await Project.open(dir);
      const { levels, unreadable, catalogue } = await loadAllLevels(project);
      const replacement = replacementOf(options, catalogue, [...levels.values()]);
      const touched = [...levels].flatMap(([file, loaded]): Touched | [] => {
        const level = {
          ...loaded,
          assets: { ...catalogue.assets, ...loaded.scene.assets, ...loaded.assets },
        };
        const { scene, ids, locked } = replaceIn(level, replacement);
        if (locked.length > 0) warn([`${file}: Left alone, being locked: ${locked.join(', ')}.`]);
        return ids.length > 0 ? { file, ids, level: { ...level, scene } } : [];
      });
      // Nothing is written until all is proved, so that stopping it leaves every level as it was.
      const outcomes = options.dryRun
        ? touched.map(({ level }) => unsimulated(level))
        : await withWorkers(undefined, (pool) => proveAll(touched, { pool }));
      for (const [index, { file, level }] of touched.entries()) {
        warn(outcomes[index]!.warnings.map((warning) => `${file}: ${warning}`));
        if (!options.dryRun) await project.saveLevel(file, outcomes[index]!.scene, level.revision);
      }
      const reports = touched.map(({ file, ids }, index) => {
        const { proof, atRest, warnings } = outcomes[index]!;
        return { file, ids, proof, at_rest: atRest, warnings };
      });
      const count = `${plural(touched.flatMap(({ ids }) => ids).length, 'object')} in ${plural(touched.length, 'level')}`;
      finish({
        exit: unreadable.length > 0 ? EXIT.badInput : EXIT.done,
        json: { levels: reports, written: !options.dryRun, ...reportUnreadable(unreadable) },
        lines: [
          ...reports.map(
            ({ file, ids, proof }) =>
              `${file}: ${plural(ids.length, 'object')}${options.dryRun ? '' : `, proof ${proof}`}`,
          ),
          options.dryRun ? `Would replace ${count}. Nothing was written.` : `Replaced ${count}.`,
        ],
      });
    });
};
