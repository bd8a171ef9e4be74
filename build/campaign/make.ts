import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MANIFEST, SCENE } from '../../src-main/documents/formats.ts';
import { canonicalText } from '../../src-main/documents/write.ts';
import { writeAtomically } from '../../src-main/files/bytes.ts';
import { slugOf } from '../../src-main/files/paths.ts';
import { loadLevelFile, Resources } from '../../src-main/project/resources.ts';
import { withWorkers } from '../../src-main/workers/thread-pool.ts';
import { basisOf, difficultyOf, HARDEST, measure } from '../../src-shared/analysis/difficulty.ts';
import { buildLevel, type Built, type Goal, type Kit } from '../../src-shared/analysis/generate/build.ts';
import type { Plan } from '../../src-shared/analysis/generate/plan.ts';
import type { Work } from '../../src-shared/analysis/pool.ts';
import { seedFromText } from '../../src-shared/math/random.ts';
import { lerp } from '../../src-shared/math/scalar.ts';
import { MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import type { Level, Manifest, Scene } from '../../src-shared/model/scene.ts';
import { entryOf, NO_TUNING } from '../../src-shared/model/tuning.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { fromRoot } from '../paths.ts';
import { storedFigures, withFigures } from '../../src-shared/analysis/stored-figures.ts';
import { FIGURES_SEED, recordedFigures, recordFigures } from './figures.ts';
import { FROST_AND_FUSE } from './frost-and-fuse.ts';
import { HIGH_HOG_MESA } from './high-hog-mesa.ts';
import { mendProof } from './mend-proof.ts';
import type { EpisodeOutline, LevelOutline } from './outline.ts';
import { TIMBER_VALLEY } from './timber-valley.ts';

const EPISODES = [TIMBER_VALLEY, FROST_AND_FUSE, HIGH_HOG_MESA];
const FOLDER = fromRoot('content/campaign');

const SEEDS_TRIED = 10;

const MENDING_SEEDS = [1, 2, 3, 4];

function fileOf({ name }: LevelOutline): string {
  return `levels/${slugOf(name, 'level')}.scene`;
}

function planOf(
  outline: LevelOutline,
  { scenery, largestPig, mostBirds }: EpisodeOutline,
  attempt: number,
): Plan {
  const { name, hint, terrain, plots, birds } = outline;
  return {
    seed: seedFromText(name) + attempt,
    name,
    hint,
    terrain,
    scenery,
    plots,
    largestPig,
    birds: Array.from({ length: mostBirds }, (_, index) => birds[index % birds.length]!),
  };
}

function goalOf(outline: LevelOutline, { levels, difficulty }: EpisodeOutline, work: Work): Goal {
  const target = lerp(...difficulty, levels.indexOf(outline) / (levels.length - 1));
  // The target only picks the number of birds. It is the outlines that make an episode's levels get harder.
  const goal: Goal = {
    difficulty: [target - HARDEST, target + HARDEST],
    spareBirds: outline.lesson ? 3 : 2,
    effort: 'thorough',
  };
  if (!outline.lesson || entryOf(NO_TUNING, 'birds', outline.birds[0]!).ability === 'none') return goal;
  // In a level that teaches a bird, the win must depend on using its ability.
  const accepts: Goal['accepts'] = async (level, win) => {
    const shots = win.shots.map((shot) => ({ ...shot, ability_at: null }));
    return (
      shots.length <= 2 &&
      (await work.pool.run('birdsToWin', { blueprint: blueprintOf(level), shots })) === null
    );
  };
  return { ...goal, accepts };
}

async function make(
  outline: LevelOutline,
  episode: EpisodeOutline,
  kit: Kit,
  work: Work,
): Promise<Built | null> {
  const rejections: string[] = [];
  for (let attempt = 0; attempt < SEEDS_TRIED; attempt++) {
    const built = await buildLevel(
      planOf(outline, episode, attempt),
      goalOf(outline, episode, work),
      kit,
      work,
    );
    if (typeof built !== 'string') return built;
    rejections.push(built);
  }
  console.error(`${outline.name} could not be made: ${rejections.join(', ')}.`);
  process.exitCode = 1;
  return null;
}

async function writeManifest(): Promise<void> {
  const manifest: Manifest = {
    version: '1.0',
    id: 'pack_siege_of_the_sty',
    name: 'Siege of the Sty',
    episodes: EPISODES.map(({ name, look, levels }) => ({
      name,
      backdrop: { look },
      levels: levels.map(fileOf).flatMap((file) => (existsSync(join(FOLDER, file)) ? { file } : [])),
    })),
  };
  await writeAtomically(join(FOLDER, MANIFEST_FILE), canonicalText(MANIFEST, manifest));
}

async function save(file: string, scene: Scene): Promise<void> {
  await writeAtomically(join(FOLDER, file), canonicalText(SCENE, scene));
}

/** With the figures that the editor shows, so that the campaign opens with its curve. */
async function saveWithFigures(file: string, level: Level, work: Work): Promise<void> {
  const proof = level.scene.proof!;
  const figures = storedFigures(level) ?? (await measure(level, { proof }, work));
  await save(file, { ...level.scene, proof: withFigures(proof, level, figures) });
}

/** Improves the proof of a new or changed level, and then measures it with samples that were not used to choose it. */
async function mendAndMeasure(outline: LevelOutline, episode: EpisodeOutline, work: Work): Promise<void> {
  const file = fileOf(outline);
  const found = await loadLevelFile(join(FOLDER, file));
  if (recordedFigures()[file]?.basis === basisOf(found)) return saveWithFigures(file, found, work);
  const { accepts } = goalOf(outline, episode, work);
  const { level } = await mendProof(found, { seeds: MENDING_SEEDS, accepts }, work);
  await saveWithFigures(file, level, work);
  const figures = await measure(level, { proof: level.scene.proof! }, work, { seed: FIGURES_SEED });
  console.log(`${outline.name}: ${difficultyOf(figures)} ${JSON.stringify(figures)}`);
  const files = EPISODES.flatMap(({ levels }) => levels.map(fileOf));
  recordFigures({ [file]: { basis: basisOf(level), ...figures } }, files);
}

/** Generates each level that has no file yet, and lists them all. An existing level keeps its layout. */
export async function makeCampaign(): Promise<void> {
  const kit = { assets: (await new Resources(null).library()).library, tuning: {} };
  await withWorkers(undefined, async (pool) => {
    for (const episode of EPISODES) {
      for (const outline of episode.levels) {
        if (!existsSync(join(FOLDER, fileOf(outline)))) {
          const built = await make(outline, episode, kit, { pool });
          if (!built) continue;
          const id = `level_${slugOf(outline.name, '').replaceAll('-', '_')}`;
          await save(fileOf(outline), { ...built.level.scene, id });
        }
        await mendAndMeasure(outline, episode, { pool });
      }
    }
  });
  await writeManifest();
}
