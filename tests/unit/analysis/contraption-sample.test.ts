import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadLevelFile } from '../../../src-main/project/resources.ts';
import { diagnose } from '../../../src-shared/analysis/diagnose.ts';
import { birdsToWin } from '../../../src-shared/analysis/jobs/play.ts';
import { solve } from '../../../src-shared/analysis/solve.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { toppleJson } from '../../support/cli.ts';
import { jsonOf, ROOT } from '../../support/files.ts';
import { withScene } from '../../support/levels.ts';
import { disabled, READY_MADES, type ReadyMade } from '../../support/ready-mades.ts';
import { play, work } from '../../support/runs.ts';

const FOLDER = join(ROOT, 'content/samples/contraptions');

/** For each level, its contraptions, and what its proof must show of them, as "id event". */
const LEVELS: [file: string, uses: ReadyMade[], events: string[]][] = [
  ['the-long-way-down', ['rope-bridge'], ['rope_bridge_near_hinge joint_broken']],
  ['wrecking-crew', ['wrecking-ball'], ['wrecking_ball_tether joint_broken', 'wrecking_ball_ball hit']],
  [
    'air-mail',
    ['balloon', 'see-saw'],
    ['balloon_sling joint_broken', 'balloon_anvil hit', 'powder exploded'],
  ],
  ['fire-ship', ['fan', 'pond'], ['fan_wind switched', 'raft_powder_2 exploded']],
  ['runaway-cart', ['cart'], ['cart_tether joint_broken', 'mine_door damaged']],
  ['return-to-sender', ['catapult'], ['catapult_latch joint_broken', 'catapult_boulder hit']],
  ['going-up', ['lift'], ['pig destroyed', 'pig_2 destroyed']],
  ['run-of-the-mill', ['windmill', 'trapdoor'], ['trapdoor_near_bolt joint_broken', 'trapdoor_boulder hit']],
];

const load = (file: string) => loadLevelFile(join(FOLDER, 'levels', `${file}.scene`));

test('the sample has these eight levels, which between them use every ready-made', () => {
  const listed = jsonOf(join(FOLDER, 'levels.json')).episodes.flatMap(({ levels }: { levels: [] }) => levels);
  expect(listed).toEqual(LEVELS.map(([file]) => ({ file: `levels/${file}.scene` })));
  expect(LEVELS.flatMap(([, uses]) => uses).sort()).toEqual(READY_MADES.toSorted());
});

describe.each(LEVELS)('%s', (file, uses, wanted) => {
  test('is won through its contraptions, and lost with any one of them disabled', async () => {
    const level = await load(file);
    const { shots, hash } = level.scene.proof!;
    const win = play(level, shots);
    const happened = win.events.flatMap((event) =>
      (event.type === 'hit' ? [event.id, event.other] : [event.id]).map((id) => `${id} ${event.type}`),
    );
    expect([level.warnings, diagnose(level)]).toEqual([[], []]);
    expect(win).toMatchObject({ outcome: 'won', hash });
    expect(happened).toEqual(expect.arrayContaining(wanted));
    for (const kind of uses)
      expect([kind, birdsToWin({ blueprint: blueprintOf(disabled(level, kind)), shots })]).toEqual([
        kind,
        null,
      ]);
  });

  test('is won by the bot on its default budget, with no proof to start from', { tags: 'slow' }, async () => {
    const level = withScene(await load(file), { proof: undefined, stars: undefined });
    const stop = new AbortController();
    // Improving and measuring the first win would take most of the time.
    await solve(level, { ...work, signal: stop.signal }, undefined, () => stop.abort()).catch(
      (error: unknown) => {
        if (!stop.signal.aborted) throw error;
      },
    );
    expect(stop.signal.aborted).toBe(true);
  });
});

test('the sample passes verify with no warnings', { tags: 'slow' }, () => {
  const { json } = toppleJson('verify', FOLDER);
  expect(json).toMatchObject({ ok: true, levels: LEVELS.map(() => ({ warnings: [] })) });
});
