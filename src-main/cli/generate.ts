import { Option } from 'commander';
import { join } from 'node:path';
import { difficultyOf, percent } from '../../src-shared/analysis/difficulty.ts';
import type { Kit } from '../../src-shared/analysis/generate/build.ts';
import { buildingMaterials, castFault } from '../../src-shared/analysis/generate/cast.ts';
import { generateLevel, MOST_TRIES, type Made } from '../../src-shared/analysis/generate/generate.ts';
import {
  DEFAULT_REQUEST,
  DIFFICULTIES,
  LANDFORMS,
  MAX_SEED,
  STRUCTURE_KINDS,
  type LevelRequest,
} from '../../src-shared/analysis/generate/request.ts';
import type { Progress } from '../../src-shared/analysis/pool.ts';
import { digest } from '../../src-shared/math/digest.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import { plural } from '../../src-shared/model/problem.ts';
import { isDefined, NO_TUNING, offeredEntries, type CastEntry } from '../../src-shared/model/tuning.ts';
import { refused } from '../failure.ts';
import { kindOf } from '../files/paths.ts';
import { isProject } from '../project/find.ts';
import { Project } from '../project/project.ts';
import { Resources } from '../project/resources.ts';
import { withWorkers } from '../workers/thread-pool.ts';
import { EXIT, type CommandDefinition } from './command.ts';
import { listOption, splitList, wholeNumber, workersOption } from './options.ts';
import { showNews, showProgress } from './progress.ts';

const MAX_COUNT = 1000;

interface Options extends LevelRequest {
  count: number;
  out: string;
  tries: number;
  workers?: number;
}

/** Ids are derived, not random, so that the same command writes the same bytes. */
async function store(out: string, { level: { scene } }: Made): Promise<string> {
  const project = await Project.openOrCreate(out, `pack_${digest(scene.proof)}`);
  const listed = entriesOf((await project.manifest()).value).map(({ file }) => file);
  const file = await project.addLevels(null, (add) => add(scene, `level_${digest([scene.proof, listed])}`));
  return join(project.root, file);
}

/**
 * Uses the tuning and props of the project at `out`, if there is one. A broken project is refused before generating.
 */
async function kitFor(out: string): Promise<Kit> {
  if ((await kindOf(out)) === 'file') throw refused(`${out} is a file. Name a folder for the project.`);
  const project = (await isProject(out)) ? await Project.open(out) : null;
  await project?.manifest();
  const resources = new Resources(project?.root ?? null);
  const nouns = await resources.nouns();
  return {
    tuning: await resources.tuning(),
    assets: (await resources.library()).library,
    ...(nouns && { nouns }),
  };
}

/** The names are checked later, against the project's cast. */
function castOption(flag: string, description: string, builtIn: CastEntry[], unsaid: string): Option {
  const names = builtIn.map(({ id }) => id).join(', ');
  return new Option(`${flag} <list>`, `${description}: ${names}, or the project's own`)
    .argParser(splitList)
    .default([], unsaid);
}

/** Built-in names may be typed in any case. */
function requestFor(asked: LevelRequest, { tuning }: Kit): LevelRequest {
  const idsOf = (group: 'materials' | 'birds'): string[] =>
    asked[group].map((name) => (isDefined(tuning, group, name) ? name : name.toLowerCase()));
  const request = { ...asked, materials: idsOf('materials'), birds: idsOf('birds') };
  const fault = castFault(request, tuning);
  if (fault) throw refused(fault);
  return request;
}

function summaryOf(seed: number, file: string, { level: { scene }, figures, ...made }: Made): object {
  return {
    seed,
    file,
    name: scene.name,
    structures: made.structures,
    terrain: made.terrain,
    stars: scene.stars,
    difficulty: difficultyOf(figures),
    forgiveness: figures.forgiveness,
    random_win_rate: figures.randomWinRate,
    tries: made.tries,
  };
}

function lineOf(file: string, { figures, structures }: Made): string {
  return `${file}: ${structures.join(', ')}; difficulty ${difficultyOf(figures)}, forgiveness ${percent(figures.forgiveness)}`;
}

export const generateCommand: CommandDefinition = (program, finish) => {
  program
    .command('generate')
    .description('add settled, proved levels to a project, making it if need be')
    .requiredOption('--out <dir>', 'the project')
    .option(
      '--seed <n>',
      "the first level's seed; each further level takes the next",
      wholeNumber(0, MAX_SEED),
      1,
    )
    .option('--count <n>', 'how many levels', wholeNumber(1, MAX_COUNT), 1)
    .addOption(
      new Option('--difficulty <grade>', 'as measured')
        .choices(DIFFICULTIES)
        .default(DEFAULT_REQUEST.difficulty),
    )
    .addOption(
      castOption(
        '--materials',
        'to build with',
        buildingMaterials(NO_TUNING),
        "wood, stone, ice and the project's own",
      ),
    )
    .option('--no-tnt', 'leave out explosives')
    .addOption(castOption('--birds', 'to load the slingshot with', offeredEntries(NO_TUNING, 'birds'), 'any'))
    .addOption(listOption('--structures', 'to choose among', STRUCTURE_KINDS))
    .addOption(listOption('--terrains', 'to choose among', LANDFORMS))
    .option('--tries <n>', 'the most layouts to try for each level', wholeNumber(1, MAX_COUNT), MOST_TRIES)
    .addOption(workersOption())
    .action(async ({ count, out, tries, workers, ...asked }: Options) => {
      const kit = await kitFor(out);
      const request = requestFor(asked, kit);
      const levels: object[] = [];
      const unmet: { seed: number; reason: string }[] = [];
      const lines: string[] = [];
      await withWorkers(workers, async (pool) => {
        for (let index = 0; index < count; index++) {
          const seed = request.seed + index;
          const onProgress = ({ label, share }: Progress): void =>
            showProgress({ label: `Seed ${seed}. ${label}`, share: (index + share) / count });
          const made = await generateLevel({ ...request, seed }, kit, { pool, onProgress }, tries);
          if (made.result === 'unmet') {
            unmet.push({ seed, reason: made.reason });
            lines.push(`Seed ${seed}: ${made.reason}`);
            continue;
          }
          const file = await store(out, made);
          levels.push(summaryOf(seed, file, made));
          lines.push(lineOf(file, made));
          showNews(`Made ${made.level.scene.name}`);
        }
      });
      finish({
        exit: unmet.length > 0 ? EXIT.checkFailed : EXIT.done,
        json: { ok: unmet.length === 0, levels, unmet },
        lines: [...lines, `Generated ${levels.length} of ${plural(count, 'level')}.`],
      });
    });
};
