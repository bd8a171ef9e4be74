import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeBalance } from '../../../src-shared/analysis/balance/balance-text.ts';
import { balance, type BalanceRequest } from '../../../src-shared/analysis/balance/balance.ts';
import { Clues } from '../../../src-shared/analysis/balance/clues.ts';
import { Proposals } from '../../../src-shared/analysis/balance/proposals.ts';
import { Subject } from '../../../src-shared/analysis/balance/subject.ts';
import { isOffCurve, orderForCurve, wantedDifficulties } from '../../../src-shared/analysis/curve.ts';
import { difficultyOf, measure } from '../../../src-shared/analysis/difficulty.ts';
import { verifyLevel } from '../../../src-shared/analysis/gate.ts';
import { Cancelled, type Work } from '../../../src-shared/analysis/pool.ts';
import { mapOneShotWins } from '../../../src-shared/analysis/shot-map.ts';
import { storedFigures } from '../../../src-shared/analysis/stored-figures.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { loadCampaign, TEASPOON_BRIGADE } from '../../support/campaign.ts';
import { ground, levelOf, pig, sealedPig, sling, withObject } from '../../support/levels.ts';
import { jumbledPool, provedHut } from '../../support/proved.ts';
import { work } from '../../support/runs.ts';

const hut = await provedHut();

async function balanced(level: Level, request: BalanceRequest, on: Work = work) {
  const found = await balance(level, request, on);
  if (found.result === 'refused') throw new Error(found.reason);
  return found;
}

const locking = (level: Level, ids: string[]) =>
  ids.reduce((each, id) => withObject(each, id, { locked: true }), level);

/** Each suggestion passes the gate, has true figures, and changes nothing but what it names. */
async function expectSound(level: Level, { suggestions }: Awaited<ReturnType<typeof balanced>>) {
  expect(suggestions.length).toBeGreaterThan(0);
  expect(new Set(suggestions.map(({ summary }) => summary)).size).toBe(suggestions.length);
  for (const { level: changed, after, edits, summary } of suggestions) {
    expect(await verifyLevel(changed, work), summary).toMatchObject({ failures: [] });
    expect(
      [storedFigures(changed), await measure(changed, { proof: changed.scene.proof! }, work)],
      summary,
    ).toEqual([after, after]);
    expect(edits.length).toBeLessThanOrEqual(3);
    for (const object of level.scene.objects.filter(({ stage_object_id }) =>
      edits.every(({ id }) => id !== stage_object_id),
    )) {
      // Settling may shift it a little.
      const { position, rotation: _turned, ...rest } = object as { position?: number[]; rotation?: number };
      const near = position && { position: position.map((units) => expect.closeTo(units, -1.3)) };
      expect(changed.scene.objects).toContainEqual(expect.objectContaining({ ...rest, ...near }));
    }
  }
}

describe('Balance', () => {
  test(
    'makes a level harder by about 2, with suggestions that are at rest, proved and truly measured',
    { tags: 'slow' },
    async () => {
      const found = await balanced(hut, 'harder');
      expect(found.target).toBeCloseTo(difficultyOf(found.before) + 2);
      expect(Math.abs(difficultyOf(found.suggestions[0]!.after) - found.target!)).toBeLessThanOrEqual(1);
      await expectSound(hut, found);
    },
  );

  test('offers a set of edits of each kind, and none that touches what is locked', async () => {
    const offered = async (level: Level) => {
      const clues = await Clues.gather(blueprintOf(level), [], work);
      return (['easier', 'harder'] as const).flatMap((aim) => {
        const proposals = new Proposals(new Subject(level, clues, ['wood', 'stone', 'ice']), aim);
        return Array.from({ length: 8 }, () => proposals.next() ?? []).flat();
      });
    };
    const edits = await offered(locking(hut, ['post_a']));
    expect(new Set(edits.map(({ kind }) => kind))).toEqual(
      new Set(['material', 'support', 'shield', 'size', 'place', 'target']),
    );
    expect(edits.filter(({ id }) => id === 'post_a')).toEqual([]);
    expect(edits.map(({ text }) => text)).toContain('make the small pig a large pig');
  });

  test('finds the same with any number of workers', { tags: 'slow' }, async () => {
    expect(await balanced(hut, 'harder', jumbledPool(4))).toEqual(await balanced(hut, 'harder'));
  });

  test('leaves alone what is locked', { tags: 'slow' }, async () => {
    const locked = locking(hut, ['sling', 'pig', 'roof']);
    const found = await balanced(locked, 'harder');
    await expectSound(locked, found);
    for (const { level } of found.suggestions)
      expect(level.scene.objects).toEqual(
        expect.arrayContaining(locked.scene.objects.filter((object) => 'locked' in object)),
      );
  });

  test('says so when nothing may be changed, and when nothing needs to be', { tags: 'slow' }, async () => {
    const level = levelOf([ground(), sling(['red']), pig('pig', [1500, 980])]);
    const stuck = await balanced(locking(level, ['sling', 'pig']), 'easier');
    expect([stuck.result, describeBalance(stuck, level)]).toEqual([
      'nothing_found',
      expect.stringContaining('No small change was found'),
    ]);
    expect((await balanced(level, difficultyOf(stuck.before))).result).toBe('already');
  });

  test.each([
    ['is not at rest', withObject(hut, 'roof', { position: [1200, 700] }), 'Run Settle first'],
    ['has no target', levelOf([ground(), sling(['red'])]), 'It has no pigs'],
  ])('refuses a level that %s', async (_, level, reason) => {
    expect(await balance(level, 5, work)).toEqual({
      result: 'refused',
      reason: expect.stringContaining(reason),
    });
  });

  test('refuses a level with no win', { tags: 'slow' }, async () => {
    const sealed = levelOf([ground(), sling(['red']), ...sealedPig(900)]);
    expect(await balance(sealed, 5, work)).toMatchObject({
      reason: expect.stringContaining('No win was found'),
    });
  });

  test('can be cancelled', async () => {
    const controller = new AbortController();
    const cancelling = { ...work, signal: controller.signal, onProgress: () => controller.abort() };
    await expect(balance(hut, 'harder', cancelling)).rejects.toBeInstanceOf(Cancelled);
  });

  test('removes a one-shot win, and leaves the level winnable', { tags: 'slow' }, async () => {
    const found = await balanced(hut, 'no_cheap_win');
    await expectSound(hut, found);
    const { level } = found.suggestions[0]!;
    expect([await mapOneShotWins(blueprintOf(level), work), level.scene.proof!.shots.length > 1]).toEqual([
      [],
      true,
    ]);
    expect((await balanced(level, 'no_cheap_win')).result).toBe('already');
  });

  test("uses a project's own cast and words, in a level with goals", { tags: 'slow' }, async () => {
    const level = (await loadCampaign(TEASPOON_BRIGADE))[0]!.levels[4]!;
    const found = await balanced(level, 'easier');
    await expectSound(level, found);
    expect(found.suggestions.map(({ summary }) => summary).join()).not.toMatch(
      /bird|pig|wood|stone|\bice\b/i,
    );
  });
});

describe('a wanted curve', () => {
  test('stretches over any number of levels', () => {
    expect([5, 2, 1].map((count) => wantedDifficulties([2, 6, 4], count))).toEqual([
      [2, 4, 6, 5, 4],
      [2, 4],
      [2],
    ]);
  });

  test('is met by a swap, which moves no other level and none that is not measured', () => {
    expect(orderForCurve([2.4, 8, null, 5.5, 3.2], [2, 3.5, 5, 6, 8])).toEqual([0, 4, 2, 3, 1]);
    expect(orderForCurve([3, 2.5, 4], [2.5, 3, 4])).toEqual([0, 1, 2]);
  });

  test('never loses a level, or moves one in a pack that is on the curve', () => {
    const tenth = fc.integer({ min: 0, max: 100 }).map((tenths) => tenths / 10);
    const property = fc.property(fc.array(fc.tuple(fc.option(tenth), tenth), { maxLength: 12 }), (levels) => {
      const order = orderForCurve(
        levels.map(([difficulty]) => difficulty),
        levels.map(([, wanted]) => wanted),
      );
      expect(order.toSorted((a, b) => a - b)).toEqual([...levels.keys()]);
      if (levels.every((level) => !isOffCurve(...level))) expect(order).toEqual([...levels.keys()]);
    });
    fc.assert(property, { seed: 20, numRuns: 200 });
  });
});
