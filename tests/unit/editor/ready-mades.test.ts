import { describe, expect, test } from 'vitest';
import { chooseTool } from '../../../src-renderer/editor/tools/tool-state.ts';
import { boundsOfAll } from '../../../src-renderer/editor/tools/transform.ts';
import { dropDown, flip } from '../../../src-renderer/features/arrange/arrange.ts';
import { libraryGroups, searchGroups } from '../../../src-renderer/features/library/entries.ts';
import { diagnose } from '../../../src-shared/analysis/diagnose.ts';
import { checkRest } from '../../../src-shared/analysis/rest.ts';
import { centreOf } from '../../../src-shared/math/bounds.ts';
import { add, type Vec } from '../../../src-shared/math/vec.ts';
import { objectLabel } from '../../../src-shared/model/naming.ts';
import { idsUsedBy } from '../../../src-shared/model/references.ts';
import { objectsOfType, type Level } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { toTicks } from '../../../src-shared/sim/constants.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { ASSETS, ground, GROUND_Y, levelOf, sling, withScene } from '../../support/levels.ts';
import { READY_MADES, readyMade, type ReadyMade } from '../../support/ready-mades.ts';
import { shotAt, start, work } from '../../support/runs.ts';
import { click, now, open } from './workbench.ts';

/** Stamps it so far from where its file has it, with snapping off. Returns the middle of the stamp. */
function stamp(kind: ReadyMade, offset: Vec = [0, 0]): Vec {
  const scene = readyMade(kind);
  const middle = add(centreOf(boundsOfAll(scene.objects, levelOf(scene.objects))), offset);
  chooseTool('place', { key: kind, name: scene.name, objects: scene.objects, rules: scene.rules });
  click(middle, { mod: true });
  return middle;
}

interface Seen {
  /** The places that the first part of this name passed through, or the bird's. */
  pathOf: (name: string) => { x: number; y: number; rotation: number }[];
  /** Such as "Tether joint_broken". */
  events: string[];
}

/** Fires a bird and watches for three seconds. `mirror` maps between the file's x and the level's. */
function watchShot(level: Level, { from, at }: Job, mirror: (x: number) => number): Seen {
  const armed = withScene(level, {
    objects: [...level.scene.objects, sling(['red'], [mirror(from[0]), from[1]])],
  });
  const names = new Map(
    level.scene.objects.map((object) => [object.stage_object_id, objectLabel(object, level)]),
  );
  const nameOf = (id: string) => names.get(id) ?? id;
  return withRun(start(armed), (run) => {
    run.launch(shotAt(armed, [mirror(at[0]), at[1]]));
    const ticks = Array.from({ length: toTicks(3) }, () => ({ events: run.step(), bodies: run.bodies() }));
    return {
      events: ticks.flatMap(({ events }) => events.map(({ id, type }) => `${nameOf(id)} ${type}`)),
      pathOf: (name) =>
        ticks.flatMap(({ bodies }) => {
          const { position, rotation, gone } = bodies.find(({ spec }) => nameOf(spec.id) === name)!;
          return gone ? [] : { x: mirror(position[0]), y: position[1], rotation };
        }),
    };
  });
}

interface Job {
  kind: ReadyMade;
  does: string;
  /** The slingshot and what it aims at, where the ready-made's file has its middle near x = 1200. */
  from: Vec;
  at: Vec;
  check: (seen: Seen) => void;
}

const BIRD = 'bird#1';
const [LOW, HIGH]: [Vec, Vec] = [
  [300, 860],
  [900, 200],
];
const furthest = ({ pathOf }: Seen, name: string) => Math.max(...pathOf(name).map(({ x }) => x));
const topHeight = ({ pathOf }: Seen, name: string) => GROUND_Y - Math.min(...pathOf(name).map(({ y }) => y));
const lastHeight = ({ pathOf }: Seen, name: string) => GROUND_Y - pathOf(name).at(-1)!.y;

function job(kind: ReadyMade, does: string, from: Vec, at: Vec, check: Job['check']): Job {
  return { kind, does, from, at, check };
}

const JOBS = [
  job('wrecking-ball', 'swings when its tether is cut', LOW, [720, 530], (seen) =>
    expect(furthest(seen, 'Ball')).toBeGreaterThan(1500),
  ),
  job('wrecking-ball', 'swings when the ball is hit', LOW, [819, 720], (seen) =>
    expect(furthest(seen, 'Ball')).toBeGreaterThan(1500),
  ),
  job('see-saw', 'throws its load', HIGH, [1000, 850], (seen) =>
    expect(topHeight(seen, 'Load')).toBeGreaterThan(250),
  ),
  job('rope-bridge', 'drops when a hand rope is cut', LOW, [1000, 750], (seen) =>
    expect(lastHeight(seen, 'Plank 1')).toBeLessThan(30),
  ),
  job('balloon', 'pops and drops its basket', LOW, [1200, 580], (seen) => {
    expect(seen.events).toContain('Balloon destroyed');
    expect(lastHeight(seen, 'Basket')).toBeLessThan(80);
  }),
  job('balloon', 'flies away when its mooring is cut', LOW, [1200, 890], (seen) =>
    expect(lastHeight(seen, 'Basket')).toBeGreaterThan(1000),
  ),
  job('windmill', 'stops a bird and keeps turning', LOW, [1200, 670], (seen) => {
    const sails = seen.pathOf('Sails');
    expect(furthest(seen, BIRD)).toBeLessThan(1500);
    expect(Math.abs(sails.at(-1)!.rotation - sails.at(-1 - toTicks(0.5))!.rotation)).toBeCloseTo(20, 0);
  }),
  job('lift', 'raises its load', LOW, [1200, 300], (seen) =>
    expect(lastHeight(seen, 'Load')).toBeCloseTo(340, -1),
  ),
  job('catapult', 'throws its boulder when the target is hit', LOW, [810, 880], (seen) => {
    expect(seen.pathOf('Boulder').find(({ x, y }) => x > 1200 && y > 950)!.x).toBeGreaterThan(1700);
    expect(topHeight(seen, 'Boulder')).toBeGreaterThan(350);
  }),
  job('cart', 'rolls off with its load', LOW, [1105, 925], (seen) => {
    expect(furthest(seen, 'Body')).toBeGreaterThan(1500);
    expect(furthest(seen, 'Body') - furthest(seen, 'Barrel')).toBeLessThan(80);
  }),
  job('trapdoor', 'drops its boulders when the target is hit', LOW, [930, 850], (seen) =>
    expect(lastHeight(seen, 'Boulder')).toBeLessThan(120),
  ),
  job('fan', 'blows a falling bird aside', [1400, 200], [1400, 900], (seen) =>
    expect(furthest(seen, BIRD)).toBeGreaterThan(1500),
  ),
  job('fan', 'stops when it is smashed', LOW, [1200, 860], (seen) =>
    expect(seen.events).toContain('Wind switched'),
  ),
  job('pond', 'keeps its raft afloat after a hit', HIGH, [1128, 880], (seen) => {
    expect(seen.pathOf('Raft').some(({ y }) => y > 900)).toBe(true);
    expect(lastHeight(seen, 'Raft')).toBeCloseTo(112, -1);
  }),
];

describe.each(['as stamped', 'flipped'])('%s', (way) => {
  test.each(JOBS)('the $kind $does', (one) => {
    open(levelOf([ground()]));
    const [middle] = stamp(one.kind);
    if (way === 'flipped') flip(0);
    expect(diagnose(now())).toEqual([]);
    one.check(watchShot(now(), one, (x) => (way === 'flipped' ? 2 * middle - x : x)));
  });
});

test.each(READY_MADES)(
  'two stamps of the %s, one dropped and flipped, are at rest and share nothing',
  async (kind) => {
    open(levelOf([ground()]));
    stamp(kind, [-450, 0]);
    const first = now().scene;
    stamp(kind, [650, -200]);
    dropDown();
    flip(0);
    const { objects, rules } = now().scene;
    const earlier = first.objects.map((object) => object.stage_object_id);
    const used = [
      ...rules.slice(first.rules.length).flatMap(idsUsedBy),
      ...objectsOfType({ ...first, objects: objects.slice(earlier.length) }, 'joint').flatMap(({ a, b }) => [
        a,
        b,
      ]),
    ];
    expect([objects.length - 1, rules.length]).toEqual([
      2 * (earlier.length - 1),
      2 * readyMade(kind).rules.length,
    ]);
    expect(boundsOfAll(objects.slice(earlier.length), now()).max[1]).toBeCloseTo(GROUND_Y, 0);
    expect(used.filter((id) => earlier.includes(id!))).toEqual([]);
    expect(objects.slice(1).filter((object) => !('name' in object))).toEqual([]);
    expect(diagnose(now())).toEqual([]);
    expect(await checkRest(blueprintOf(now()), work)).toEqual({ atRest: true, restless: [] });
  },
);

test('the library finds them by name, by group and by their working parts', () => {
  const structures = READY_MADES.map((id) => {
    const { name, objects, rules } = readyMade(id);
    return { id, name, objects, rules, builtIn: true };
  });
  const groups = libraryGroups(ASSETS, structures, 'wood');
  const found = (search: string) =>
    searchGroups(groups, search)
      .flatMap(({ entries }) => entries.map(({ placing }) => placing.key))
      .filter((key) => structures.some(({ id }) => id === key));
  expect(found('contraption')).toEqual(READY_MADES);
  for (const { id, name } of structures) expect(found(name)).toContain(id);
  expect(['seesaw', 'water', 'spring', 'mover'].map(found)).toEqual([
    ['see-saw'],
    ['pond'],
    ['catapult'],
    ['lift'],
  ]);
});
