import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readPlaytest } from '../../../src-main/documents/playtest.ts';
import { checkPlaytest, testedLevels } from '../../../src-shared/analysis/playtests/check.ts';
import { beatsProof, resultsOf, tooFewText } from '../../../src-shared/analysis/playtests/results.ts';
import { Cancelled, partOf } from '../../../src-shared/analysis/pool.ts';
import { withValueAt, type JsonPath } from '../../../src-shared/model/json.ts';
import type { Manifest, Playtest } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { topple, toppleJson } from '../../support/cli.ts';
import { fixture, put, putProject, scratchFolder } from '../../support/files.ts';
import { withObject, withScene } from '../../support/levels.ts';
import { scriptedAttempt, scriptedLevel, scriptedPlaytest } from '../../support/playtests.ts';
import { provedHut } from '../../support/proved.ts';
import { shot, work } from '../../support/runs.ts';

const PACK = 'Test pack';
const level = withScene(await provedHut(), { id: 'level_hut', name: 'hut' });
const older = withObject(level, 'roof', { material: 'ice' });
const WIN = level.scene.proof!.shots;
const MISS = shot(170, 1);
const LOSS = [MISS, MISS, MISS];
const [tested] = testedLevels([{ file: 'hut' }], () => level);

const first = scriptedPlaytest(PACK, 'First', [
  scriptedLevel(level, [LOSS, [MISS], WIN, LOSS], { rating: 5, comment: '<b>\u001b[2Jfun' }),
]);
const second = scriptedPlaytest(PACK, 'Second', [scriptedLevel(level, [LOSS], { rating: 2, skipped: true })]);
const ofOlder = scriptedPlaytest(PACK, 'Third', [
  scriptedLevel(older, [WIN, LOSS], { rating: 1, comment: 'Old' }),
]);

const check = (playtest: Playtest) => checkPlaytest({ playtest, checked: [] }, [tested!], work);
const changed = (path: JsonPath, value: unknown) =>
  withValueAt(first, ['levels', 0, 'attempts', ...path], value as never);

describe('what scripted players did', () => {
  test('only the level as it is now is counted', async () => {
    const results = resultsOf(await Promise.all([first, second, ofOlder].map(check)), tested!);
    expect(results).toMatchObject({
      players: 2,
      attempts: 5,
      wins: 1,
      attemptsToWin: 3,
      rating: 3.5,
      olderAttempts: 2,
    });
    expect(results.gaveUp.map(({ name }) => name)).toEqual(['Second (scripted)']);
    expect(results.difficulty).toBeCloseTo((10 * (2 / 3) + 10) / 2);
    expect(results.everyone[2]).toMatchObject({ comment: 'Old', saidOfOlder: true, attempts: [] });
    expect([tooFewText(4), tooFewText(5)]).toEqual([expect.stringContaining('too few'), null]);
  });

  test('an attempt that has not been replayed is not counted', () => {
    expect(resultsOf([{ playtest: first, checked: [] }], tested!).attempts).toBe(0);
  });

  test('a win beats the proof by its score, or where the proof is stale', () => {
    const late = scriptedAttempt(level, [MISS, ...WIN]);
    expect([late.outcome, beatsProof(late, level), beatsProof(late, older)]).toEqual(['won', false, true]);
    expect(beatsProof({ outcome: 'won', score: level.scene.proof!.score + 1 }, level)).toBe(true);
  });

  test("a trail runs from the sling to its bird's first hit", async () => {
    const trails = await work.pool.run('traceShots', {
      blueprint: blueprintOf(level),
      shots: [shot(60, 0.3), ...WIN],
    });
    expect(trails.map((trail) => trail[0])).toEqual([
      [300, 860],
      [300, 860],
    ]);
    expect(Math.abs(trails[1]!.at(-1)![0] - 1130)).toBeLessThan(50);
  });

  test('a check can be cancelled', async () => {
    const part = partOf(work);
    const checking = checkPlaytest({ playtest: first, checked: [] }, [tested!], {
      ...part.work,
      onProgress: part.cancel,
    });
    await expect(checking).rejects.toThrow(Cancelled);
  });
});

test.each<[string, JsonPath, unknown, string]>([
  ['a loss called a win', [0, 'outcome'], 'won', 'Attempt 1 at “hut” is said to win, but its shots do not'],
  ['a win called a loss', [2, 'outcome'], 'lost', 'Attempt 3 at “hut” is won when it is replayed'],
  ['a higher score', [2, 'score'], 99_999, 'is said to score 99999'],
  ['another aim', [1, 'shots', 0], shot(60, 0.3), 'Attempt 2 at “hut” ends in another state'],
  ['a shot that was never fired', [2, 'shots'], [...WIN, MISS], 'ends in another state'],
])('%s is found out', async (_, path, value, message) => {
  await expect(check(changed(path, value))).rejects.toThrow(message);
});

test.each<[string, string | Uint8Array, string]>([
  ['cut off', JSON.stringify(first).slice(0, 300), 'ends early'],
  ['a scene', JSON.stringify(level.scene), 'This is not a Topple playtest'],
  ['empty', '', 'This is not a Topple playtest'],
  ['of another pack', JSON.stringify({ ...first, pack: 'x', pack_name: 'Other' }), 'another pack, "Other"'],
  ['oversized', new Uint8Array(5 * 1024 * 1024), 'too large: 5 MB, and the limit is 4 MB'],
  ['newer', JSON.stringify({ ...first, version: '2.0' }), 'made by a newer Topple'],
  ['endless', JSON.stringify(changed([0, 'ticks'], 1e12)), 'Expected at most 216,000'],
  [
    'a level twice',
    JSON.stringify({ ...first, levels: [...first.levels, ...first.levels] }),
    'lists a level twice',
  ],
])('a file that is %s is refused by name', (_, content, message) => {
  const read = () => readPlaytest(Buffer.from(content), 'a.playtest', { name: PACK } as Manifest);
  expect(read).toThrow(/^a\.playtest/);
  expect(read).toThrow(message);
});

test('topple playtests counts a player once, refuses the falsified, and reads the rest', () => {
  const [root, folder] = [putProject({ hut: level }), scratchFolder()];
  const earlier = scriptedPlaytest(PACK, 'First', [scriptedLevel(level, [LOSS])]);
  const files = [first, earlier, first, changed([0, 'outcome'], 'won'), second, ofOlder].map(
    (playtest, index) =>
      put(
        join(folder, `${index}.playtest`),
        `\uFEFF${JSON.stringify(playtest, null, 2).replaceAll('\n', '\r\n')}`,
      ),
  );
  const { status, json } = toppleJson('playtests', root, ...files);
  expect(json.levels).toMatchObject([
    {
      file: 'levels/hut.scene',
      players: 2,
      attempts: 5,
      wins: 1,
      enough_players: false,
      older_attempts: 2,
      older_attempts_that_win_now: 1,
    },
  ]);
  expect([status, json.rejected]).toEqual([
    2,
    [{ file: files[3], error: expect.stringContaining('said to win') }],
  ]);
  const { stdout } = topple(['playtests', root, files[0]!]);
  expect(stdout).toContain('First (scripted): “<b> [2Jfun”');
  expect(stdout).toContain('1 player is too few');
});

test('only a game can be a playtest', () => {
  const { status, stderr } = topple([
    'export',
    putProject({ hut: level }),
    '--out',
    join(scratchFolder(), 'out'),
    '--playtest',
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--format html')]);
});

test('a playtest of the first version still reads, and replays on the released campaign', () => {
  const { json } = toppleJson(
    'playtests',
    fixture('frozen-projects/campaign'),
    fixture('frozen/playtest-1.0.playtest'),
  );
  expect(json.rejected).toEqual([]);
  expect(json.levels[0]).toMatchObject({ players: 1, attempts: 2, wins: 1, rating: 4 });
});
