import { describe, expect, test } from 'vitest';
import { checkIdle } from '../../../src-shared/analysis/idle.ts';
import { runJob } from '../../../src-shared/analysis/jobs/index.ts';
import { Cancelled, JobPool } from '../../../src-shared/analysis/pool.ts';
import type { Effect, Level, Rule, SceneObject } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { toSeconds } from '../../../src-shared/sim/constants.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { block, ground, hut, levelOf, motion, pig, prop, sling } from '../../support/levels.ts';
import { start, work } from '../../support/runs.ts';
import { area, man, rule, wait, walkTo } from '../../support/behaviours.ts';

const game = (objects: SceneObject[], ...rules: Rule[]) =>
  levelOf([ground(), sling(['red', 'red']), pig('pig', [2000, 980]), ...objects], { rules });
const idle = (level: Level) => checkIdle(blueprintOf(level), work);
const timer = (seconds: number) => ({ on: 'timer', seconds }) as const;
const anvil = prop('anvil', 'anvil', [2000, 400], motion('start_still'));
const drop: Effect = { do: 'release', object: 'anvil' };

/** When the game ends if every tick is stepped. */
const endsAt = (level: Level) =>
  withRun(start(level), (run) => {
    while (run.outcome === null) run.step();
    return toSeconds(run.tick);
  });

describe('the idle check', () => {
  test('a still level is left as soon as it sleeps', async () => {
    const report = await idle(levelOf([ground(), sling(['red']), ...hut()]));
    expect(report).toMatchObject({ outcome: null, moving: [] });
    expect(report.seconds).toBeLessThan(8);
  });

  test.each([1, 45, 200])('a timer of %i s is waited for, and ends it when PLAY would', async (seconds) => {
    const level = game([anvil], rule(timer(seconds), [drop]));
    expect(await idle(level)).toMatchObject({ outcome: 'won', seconds: endsAt(level), rule: null });
  });

  test('the longest timer takes few jobs, and its rule is named', async () => {
    let jobs = 0;
    const pool = new JobPool([(name, input) => (jobs++, runJob(name, input))]);
    const level = game(
      [],
      rule(timer(2), [{ do: 'feel' }], 'every_time'),
      rule(timer(3600), [{ do: 'lose' }]),
    );
    expect(await checkIdle(blueprintOf(level), { pool })).toMatchObject({
      outcome: 'lost',
      seconds: 3600,
      rule: 1,
    });
    expect(jobs).toBeLessThan(10);
  });

  test('a repeating timer is followed while it gets somewhere', async () => {
    const nudge: Effect = { do: 'push', object: 'crate', velocity: [200, 0] };
    const level = game(
      [block('crate', [800, 980], [80, 40]), area('goal', [1100, 950], [40, 100])],
      rule(timer(40), [nudge], 'every_time'),
      rule({ on: 'enter', object: 'goal' }, [{ do: 'win' }]),
    );
    const report = await idle(level);
    expect(report).toMatchObject({ outcome: 'won', seconds: endsAt(level), moving: ['crate'] });
    expect(report.seconds).toBeGreaterThan(120);
  });

  test('a chain of rules and long waits is followed to its end', async () => {
    const level = game(
      [anvil, man(800, [wait(35), walkTo(900)])],
      rule({ on: 'action_done', action: 'walk_to' }, [
        { do: 'queue_action', action: { do: 'say', seconds: 40 } },
      ]),
      rule({ on: 'action_done', action: 'say' }, [drop]),
    );
    expect(await idle(level)).toMatchObject({ outcome: 'won', seconds: endsAt(level) });
  });

  test('an endless patrol moves, decides nothing and is left', async () => {
    const queue = (x: number): Effect => ({
      do: 'queue_action',
      object: 'man',
      action: walkTo(x),
      place: 'back',
    });
    const report = await idle(game([man(800)], rule(timer(4), [queue(900), queue(800)], 'every_time')));
    expect(report).toMatchObject({ outcome: null, moving: ['man'] });
    expect(report.seconds).toBeGreaterThanOrEqual(34);
    expect(report.seconds).toBeLessThan(60);
  });

  test('it can be cancelled', async () => {
    const controller = new AbortController();
    const level = game([man(800, [wait(3600)])]);
    const check = checkIdle(blueprintOf(level), {
      ...work,
      signal: controller.signal,
      onProgress: () => controller.abort(),
    });
    await expect(check).rejects.toThrow(Cancelled);
  });
});
