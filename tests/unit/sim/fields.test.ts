import { expect, test } from 'vitest';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { forecast } from '../../../src-shared/analysis/forecast.ts';
import { checkRest } from '../../../src-shared/analysis/rest.ts';
import { settle } from '../../../src-shared/analysis/settle.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Group, SceneObject } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { field, group, mover, near, track, wall } from '../../support/forces.ts';
import { block, ground, hut, levelOf, motion, pig, sling, tower } from '../../support/levels.ts';
import { advance, shot, simulate, start, work } from '../../support/runs.ts';
import { man, rule, walkTo } from '../../support/behaviours.ts';

const UP: Vec = [0, -1200];
const crate = (position: Vec = [1200, 500]) => block('it', position, [40, 40], 'metal');
const ceiling = () => wall('ceiling', [1200, 80], [2400, 40]);

/** Units a second squared, from the velocity after half a second. */
function pullOn(objects: SceneObject[], id = 'it'): Vec {
  const { x, y } = simulate(levelOf(objects), 0.5).body(id).velocity;
  return [x * 2, y * 2];
}

const KINDS: [string, SceneObject, Vec][] = [
  ['a moving prop', crate(), [0, 1200]],
  ['a pig', pig('it', [1200, 500]), [0, 1200]],
  ['a slide prop', mover('it', [1200, 500], { mode: 'slide' }), [0, 0]],
  ['a push prop', mover('it', [1200, 500], { mode: 'push' }), [0, 0]],
];

test.each(KINDS)('%s takes the nearest enabled field, however deep', (_, it, otherwise) => {
  const nested = (outer: Group['gravity'], inner: Group['gravity']) =>
    pullOn(group('outer', outer, ...group('plain', undefined, ...group('inner', inner, it))));
  const [left, up] = [{ vector: [-400, 0] as Vec }, { enabled: true, vector: [100, -300] as Vec }];
  expect(nested(left, up)).toEqual(near(up.vector, 1));
  expect(nested(left, undefined)).toEqual(near(left.vector, 1));
  expect(nested(left, { ...up, enabled: false })).toEqual(near(left.vector, 1));
  expect(nested(left, { vector: [0, 0] })).toEqual(near([0, 0], 1));
  expect(nested(left, {})).toEqual(near([0, 1200], 1));
  expect(nested({ ...left, enabled: false }, { ...up, enabled: false })).toEqual(near(otherwise, 1));
  expect(pullOn([it, ...field(UP, pig('other', [300, 500]))])).toEqual(near(otherwise, 1));
});

test('a field moves no fixed prop, no kinematic prop without a response, and no bird', () => {
  for (const kind of ['fixed', 'start_still', 'kinematic'] as const)
    expect(pullOn(field(UP, { ...crate(), ...motion(kind) }))).toEqual([0, 0]);
  const flown = (objects: SceneObject[]) => simulate(levelOf(objects), 1, [shot(45, 1)]).hash;
  expect(flown(field(UP, sling(['red'])))).toBe(flown([sling(['red'])]));
});

test('a start-still prop takes its field once it is released', () => {
  const rules = [rule({ on: 'timer', seconds: 0.5 }, [{ do: 'release', object: 'it' }])];
  const run = simulate(levelOf(field([300, -600], { ...crate(), ...motion('start_still') }), { rules }), 1);
  expect([run.body('it').velocity.x, run.body('it').velocity.y]).toEqual(near([150, -300], 1));
});

test('a tower stands on the ceiling and sleeps as soon as one on the ground', () => {
  const hanging = tower(10).map((box) => ({ ...box, position: [1200, 1100 - box.position[1]] as Vec }));
  withRun(start(levelOf([ceiling(), ...field(UP, ...hanging)])), (run) => {
    advance(run, 0.68);
    expect(run.asleep).toBe(true);
    expect(run.bodies()[9]!.position).toEqual(near([1200, 480], -0.5));
  });
});

test('a prop keeps its field after a stickman has pushed it', () => {
  const light = field([0, 300], block('it', [600, 570], [40, 60], 'cardboard'));
  const run = track(
    levelOf([wall('shelf', [400, 620], [500, 40]), man([450, 600], [walkTo(630)]), ...light]),
    4,
  );
  const falling = run.views('it').filter(({ position, gone }) => position[1] > 750 && !gone);
  expect(falling[1]!.velocity.y - falling[0]!.velocity.y).toBeCloseTo(5, 2);
});

test('a stickman falls at the y of his field, and so does his ragdoll', () => {
  const fallen = (actions: Parameters<typeof man>[1]) =>
    track(levelOf(field([0, 300], man([500, 200], actions))), 1).last.position[1] - 200;
  expect(fallen([])).toBeCloseTo(150, -1);
  expect(fallen([{ do: 'ragdoll' }])).toBeLessThan(150);
});

test('a pig that floats away for good is lost, but not one that will come down', () => {
  expect(simulate(levelOf(field(UP, pig('it', [500, 500]))), 2).body('it').gone).toBe('left_world');
  const toss = [rule({ on: 'start' }, [{ do: 'push', object: 'it', velocity: [0, -1500] }])];
  const run = track(levelOf(field([0, 600], pig('it', [500, 500])), { rules: toss }), 4);
  expect(run.path('it')[150]![1]).toBeLessThan(-1000);
  expect(run.body('it').gone).toBeNull();
});

test('the rest test, Settle and the ghosts follow fields', async () => {
  const level = (y: number) => levelOf([ground(), ceiling(), ...field(UP, crate([1200, y]))]);
  const rests = async (y: number) => (await checkRest(blueprintOf(level(y)), work)).atRest;
  expect([await rests(120), await rests(980)]).toEqual([true, false]);
  const position = near([1200, 120], 0);
  expect((await settle(level(200), work)).moved).toMatchObject([{ id: 'it', to: { position } }]);
  expect(await forecast(level(200), work)).toMatchObject([{ id: 'it', position }]);
  expect((await settle(levelOf(field(UP, crate())), work)).lost).toEqual(['it']);
});

test('only a field that changes a pull changes the fingerprint or the hash', () => {
  const identityOf = (gravity: Group['gravity']) => {
    const level = levelOf([ground(), ...group('hut', gravity, ...hut())]);
    return [fingerprintOf(level), simulate(level, 0.2).hash];
  };
  const plain = identityOf(undefined);
  expect(identityOf({ enabled: false, vector: UP })).toEqual(plain);
  expect(identityOf({ enabled: true, vector: [0, 1200] })).toEqual(plain);
  expect(new Set([plain, identityOf({ vector: UP }), identityOf({ vector: [0, 900] })].flat()).size).toBe(6);
});
