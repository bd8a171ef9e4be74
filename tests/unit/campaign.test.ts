import { describe, expect, test } from 'vitest';
import { FIGURES_SEED, recordedFigures } from '../../build/campaign/figures.ts';
import { basisOf, measure } from '../../src-shared/analysis/difficulty.ts';
import { hasSupport } from '../../src-shared/analysis/generate/build.ts';
import { withPause } from '../../src-shared/analysis/pauses.ts';
import { seededRandom } from '../../src-shared/math/random.ts';
import { BIRD_KINDS, objectsOfType, slingshotOf, type Level } from '../../src-shared/model/scene.ts';
import { DEFAULT_TUNING } from '../../src-shared/model/tuning.ts';
import { targetsOf } from '../support/campaign-targets.ts';
import { CAMPAIGN, loadCampaign } from '../support/campaign.ts';
import { toppleJson } from '../support/cli.ts';
import { play, work } from '../support/runs.ts';

const episodes = await loadCampaign();
const levels = episodes.flatMap((episode) => episode.levels);
const birdsOf = ({ scene }: Level) => slingshotOf(scene)!.birds;
const blocksOf = ({ scene }: Level) =>
  objectsOfType(scene, 'prop').filter(({ roles }) => roles.motion === 'moving');

test('all 63 levels pass verify: at rest, with proofs that replay to their hashes', { tags: 'slow' }, () => {
  const { status, json } = toppleJson('verify', CAMPAIGN);
  expect([status, episodes.map((episode) => episode.levels.length)]).toEqual([0, [21, 21, 21]]);
  expect(json.levels).toMatchObject(
    levels.map(({ file }) => ({ file, at_rest: true, proof: 'valid', warnings: [] })),
  );
});

test('each has a name, an id and a hint of its own, and stars that its proof earns', () => {
  for (const key of ['name', 'id', 'hint'] as const)
    expect(new Set(levels.map(({ scene }) => scene[key])).size, key).toBe(63);
  for (const { stars, proof, name } of levels.map(({ scene }) => scene)) {
    const [one, two, three] = stars!;
    expect(one < two && two < three && three <= proof!.score, name).toBe(true);
  }
});

test('each proof wins with pauses picked at random, short and long', { tags: 'slow' }, () => {
  const random = seededRandom(1);
  for (const level of levels) {
    for (const longest of [0.6, 0.6, 3, 3, 30]) {
      const shots = level.scene.proof!.shots.map((shot) => withPause(shot, longest * random()));
      expect(play(level, shots).outcome, `${level.file} ${JSON.stringify(shots)}`).toBe('won');
    }
  }
});

test('each has a support whose removal brings a structure down', { tags: 'slow' }, async () => {
  for (const level of levels) expect(await hasSupport(level, work), level.file).toBe(true);
});

test('the episodes bring in birds and materials in order', () => {
  const birds = episodes.map((episode) => new Set(episode.levels.flatMap(birdsOf)));
  expect(birds[0]).toEqual(new Set(['red', 'chuck', 'blue']));
  expect(birds[1]).toEqual(new Set(['red', 'chuck', 'blue', 'bomb', 'matilda']));
  expect(birds[2]).toEqual(new Set(BIRD_KINDS));
  const first = (matches: (block: ReturnType<typeof blocksOf>[number]) => boolean) =>
    levels.findIndex((level) => blocksOf(level).some(matches)) + 1;
  expect(first(({ material }) => material === 'stone')).toBe(11);
  expect(first(({ material }) => material === 'ice')).toBe(22);
  expect(first(({ asset_id: id }) => id.endsWith('/tnt.prop'))).toBe(23);
});

test.each(BIRD_KINDS)('%s first appears alone, in a level that teaches it', (bird) => {
  const lesson = levels.find((level) => birdsOf(level).includes(bird))!;
  expect(new Set(birdsOf(lesson))).toEqual(new Set([bird]));
  expect(lesson.scene.hint!.toLowerCase()).toContain(bird);
  const untapped = lesson.scene.proof!.shots.map((shot) => ({ ...shot, ability_at: null }));
  expect(play(lesson, untapped).outcome === 'won').toBe(DEFAULT_TUNING.birds[bird].ability === 'none');
});

// Measuring all 63 takes minutes, so `npm run bench -- campaign` does that. `npm run campaign` recorded these.
describe('the recorded figures', () => {
  const recorded = recordedFigures();

  test('are those of the levels and proofs as they are now', () => {
    expect(levels.map(({ file }) => recorded[file]?.basis)).toEqual(levels.map(basisOf));
  });

  test('meet the targets', () => {
    const targets = targetsOf(episodes.map((episode) => episode.levels.map(({ file }) => recorded[file]!)));
    expect(Object.keys(targets).filter((target) => !targets[target])).toEqual([]);
  });

  test('come out the same when a level is measured again', { tags: 'slow' }, async () => {
    const level = episodes[0]!.levels[4]!;
    expect(recorded[level.file]).toMatchObject(
      await measure(level, { proof: level.scene.proof! }, work, { seed: FIGURES_SEED }),
    );
  });
});
