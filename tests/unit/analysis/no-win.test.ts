import { expect, test } from 'vitest';
import { loadLevelFile } from '../../../src-main/project/resources.ts';
import { explainNoWin } from '../../../src-shared/analysis/no-win.ts';
import type { BirdKind, Level, Rule, SceneObject } from '../../../src-shared/model/scene.ts';
import { behindAWall, downAShaft } from '../../support/bot-levels.ts';
import { fixture } from '../../support/files.ts';
import {
  ground,
  hut,
  levelOf,
  motion,
  pig,
  sealedPig,
  sling,
  withObject,
  withScene,
} from '../../support/levels.ts';
import { shot, work } from '../../support/runs.ts';
import { area, rule } from '../../support/behaviours.ts';

const game = (objects: SceneObject[], ...rules: Rule[]) =>
  levelOf([ground(), sling(['red']), ...objects], { rules });
const explain = (level: Level) => explainNoWin(level, [shot(-45, 0.3)], work);
const sealed = game(sealedPig(1200));
const withGap = (gap: number, bird: BirdKind) =>
  withObject(withObject(sealed, 'lid', { position: [1200, 860 - gap] }), 'sling', { birds: [bird] });

test.each<[string, Level, string | null]>([
  ['in fixed metal', sealed, 'sealed'],
  ['under a loose metal lid', withObject(sealed, 'lid', motion('moving')), 'encased'],
  ['under a wooden lid', withObject(sealed, 'lid', { ...motion('moving'), material: 'wood' }), null],
  [
    'under a lid that birds pass',
    withObject(sealed, 'lid', { roles: { motion: 'fixed', collides_with: [] } }),
    null,
  ],
  [
    'under a lid that a rule removes',
    game(sealedPig(1200), rule({ on: 'destroyed' }, [{ do: 'remove', object: 'lid' }])),
    null,
  ],
  ['behind a gap too narrow for its bird', withGap(27, 'red'), 'sealed'],
  ['behind a gap that a small bird just fits', withGap(27, 'blue'), null],
  ['down a shaft that an egg fits', downAShaft('matilda'), null],
  ['behind a wall', behindAWall('red'), null],
  ['too far away', { ...game(hut()), tuning: { launch: { speed: 600 } } }, 'out_of_range'],
])('a pig %s', async (_, level, obstacle) => {
  const { survivors, advice } = await explain(level);
  expect(survivors).toEqual([{ id: 'pig', obstacle }]);
  expect(advice).toEqual([expect.stringMatching(obstacle ? /^No(thing could| shot) reach/ : /^Add a bird/)]);
});

test('no bird is suggested while one pig of several is sealed in', async () => {
  const { survivors, advice } = await explain(game([...sealedPig(1200), pig('free', [2000, 980])]));
  expect(survivors).toEqual([
    { id: 'free', obstacle: null },
    { id: 'pig', obstacle: 'sealed' },
  ]);
  expect(advice.join(' ')).not.toContain('bird');
});

test('the sealed pig of engine-panic is found', async () => {
  const { survivors } = await explain(await loadLevelFile(fixture('cases/engine-panic.scene')));
  expect(survivors.filter(({ obstacle }) => obstacle === 'sealed')).toHaveLength(1);
});

test('a level with no pigs is told of its rules', async () => {
  const goal = game(
    [area('goal', [2000, 100], [50, 50])],
    rule({ on: 'enter', object: 'goal' }, [{ do: 'win' }]),
  );
  const never = withScene(goal, { rules: [rule({ on: 'destroyed', any: 'pig' }, [{ do: 'win' }])] });
  const trap = withScene(goal, {
    rules: [...goal.scene.rules, rule({ on: 'collision', any: 'bird' }, [{ do: 'lose' }])],
  });
  const advice = await Promise.all([goal, never, trap].map(async (level) => (await explain(level)).advice));
  expect(advice).toEqual([
    [expect.stringContaining('No attempt set off “Rule 1”')],
    [expect.stringContaining('that never is')],
    [expect.stringContaining('“Rule 2”, which loses')],
  ]);
});
