import fc from 'fast-check';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { importerOf } from '../../../src-main/exchange/importers.ts';
import { ToppleError } from '../../../src-shared/api/failure.ts';
import { direction } from '../../../src-shared/math/angle.ts';
import { cross, distance, subtract } from '../../../src-shared/math/vec.ts';
import { withValueAt, type JsonPath } from '../../../src-shared/model/json.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { massOf } from '../../../src-shared/sim/body-spec.ts';
import { jointEnds } from '../../../src-shared/sim/joints/spec.ts';
import type { Run } from '../../../src-shared/sim/run.ts';
import { toppleJson } from '../../support/cli.ts';
import { bodyIn } from '../../support/contraptions.ts';
import { jsonOf, put, ROOT, scratchFolder } from '../../support/files.ts';
import { pngOf } from '../../support/images.ts';
import { withObject } from '../../support/levels.ts';
import { advance, start } from '../../support/runs.ts';

const PUBLIC_SCENES = join(ROOT, '../shared/rube');

/** Imports a scene, and reads the result back as a saved level is read. */
async function read(content: object | string | Uint8Array, file = 'scene.json') {
  const bytes =
    content instanceof Uint8Array
      ? content
      : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  const {
    scene: made,
    counts,
    warnings,
  } = await importerOf(bytes, file).read(bytes, file, {}, async () => null);
  const scene = readText(SCENE, canonicalText(SCENE, made), file).value;
  const level: Level = { scene, assets: scene.assets ?? {}, tuning: {} };
  const named = (name: string) => scene.objects.find((object) => 'name' in object && object.name === name)!;
  return {
    level,
    counts,
    named,
    idOf: (name: string) => named(name).stage_object_id,
    warnings: warnings.map(({ message }) => message),
  };
}

const vertices = (...points: number[][]) => ({
  vertices: { x: points.map(([x]) => x), y: points.map(([, y]) => y) },
});
const box = (x: number, y: number, w: number, h: number, more = {}) => ({
  density: 1,
  friction: 0.7,
  polygon: vertices([x, y], [x + w, y], [x + w, y + h], [x, y + h]),
  ...more,
});
const disc = (radius: number, center: object | 0 = 0, more = {}) => ({
  density: 1,
  friction: 0.9,
  circle: { center, radius },
  ...more,
});
const body = (name: string, [x, y]: number[], fixture: object[], more = {}) => ({
  name,
  type: 2,
  position: { x, y },
  fixture,
  ...more,
});
const FLOOR = body('floor', [0, 0], [{ friction: 0.6, chain: vertices([-10, 0], [0, 0], [10, 1]) }], {
  type: 0,
});
const sceneOf = (bodies: object[], more = {}) => ({
  gravity: { x: 0, y: -10 },
  body: [FLOOR, ...bodies],
  ...more,
});

/** Units by which the worst joint is out of true. */
function tear(run: Run) {
  const gaps = run.blueprint.joints.map((joint) => {
    const [a, b] = [bodyIn(run, joint.a), joint.b === null ? null : bodyIn(run, joint.b)];
    if (a.gone || b?.gone || joint.kind === 'spring') return 0;
    const { from, to } = jointEnds(joint, a, b);
    if (joint.kind === 'slider' || joint.kind === 'wheel')
      return Math.abs(cross(subtract(from, to), direction(joint.axis + (b?.rotation ?? 0))));
    const excess = distance(from, to) - joint.length;
    return joint.kind === 'rope' ? excess : Math.abs(excess);
  });
  return Math.max(0, ...gaps);
}

test('pieces of one outline are joined, other fixtures are welded, and the body lands on the chain', async () => {
  const ell = body(
    'ell',
    [-5, 2],
    [box(0, 0, 1, 1), box(1, 0, 1, 1), box(0, 1, 1, 1), disc(0.5, { x: 2, y: 2 })],
    {
      customProperties: [
        { name: 'hp', int: 3 },
        { name: 'aim', vec2: { x: 1, y: '40000000' } },
      ],
    },
  );
  const { level, counts, named, warnings } = await read(sceneOf([ell]));
  expect([counts, warnings]).toEqual([{ bodies: 2, joints: 0 }, []]);
  expect(level.scene.objects.map(({ type }) => type)).toEqual(['terrain', 'group', 'prop', 'prop', 'joint']);
  expect(named('ell')).toMatchObject({ type: 'group', properties: { hp: 3, aim: [1, 2] } });
  const props = blueprintOf(level).bodies.filter(({ kind }) => kind === 'prop');
  expect(props.map(massOf)).toEqual([expect.closeTo(3), expect.closeTo(Math.PI / 4)]);
  const run = start(level);
  advance(run, 3);
  // It falls 2 m.
  const scale = level.scene.gravity[1] / 10;
  expect((bodyIn(run, props[0]!.id).position[1] - props[0]!.position[1]) / scale).toBeCloseTo(2, 1);
});

test.each([
  [0, 1, 1],
  [1, 0, -1],
])('a motor and limits turn the way that Box2D’s do, with the ends %i and %i', async (bodyA, bodyB, way) => {
  const anchors = { [bodyA === 0 ? 'anchorA' : 'anchorB']: { x: 0, y: 5 } };
  const limited = { enableLimit: true, lowerLimit: -1, upperLimit: 1, refAngle: 0 };
  const motor = { enableMotor: true, motorSpeed: 1, maxMotorTorque: 100 };
  const arm = body('arm', [0, 5], [box(-1, -0.1, 2, 0.2)], { angle: 0.25 });
  const { level, idOf } = await read(
    sceneOf([arm], { joint: [{ type: 'revolute', bodyA, bodyB, ...anchors, ...limited, ...motor }] }),
  );
  const run = start(level);
  advance(run, 2);
  expect(bodyIn(run, idOf('arm')).rotation).toBeCloseTo(-57.3 * way, 0);
});

test('a kinematic body spins about its own origin', async () => {
  const { level, idOf } = await read(
    sceneOf([
      body('sail', [0, 5], [box(1, -0.5, 2, 1, { name: 'blade' })], {
        type: 1,
        angularVelocity: Math.PI / 2,
      }),
    ]),
  );
  const run = start(level);
  const before = bodyIn(run, idOf('blade')).position;
  advance(run, 1);
  const scale = level.scene.gravity[1] / 10;
  expect(subtract(bodyIn(run, idOf('blade')).position, before).map((units) => units / scale)).toEqual([
    expect.closeTo(-2, 1),
    expect.closeTo(-2, 1),
  ]);
});

test('filters let parts pass, and what has no counterpart is kept and named', async () => {
  const team = { 'filter-groupIndex': -1 };
  const { level, named, idOf, warnings } = await read(
    sceneOf(
      [
        body('frame', [-5, 0.5], [box(-1, -0.5, 2, 1, team)], { fixedRotation: true }),
        body('wheel', [-5, 0.4], [disc(0.4, 0, team)]),
        body('crate', [-8, 0.5], [box(-0.5, -0.5, 1, 1)]),
        body('exit', [5, 3], [box(0, 0, 1, 2, { sensor: true })], { type: 0 }),
        body('spawn', [2, 3], [], { type: 0, customProperties: [{ name: 'team', string: 'red' }] }),
      ],
      {
        joint: [{ type: 'pulley', name: 'hoist', bodyA: 1, bodyB: 3 }],
        image: [{ body: 3, file: 'gone.png' }],
        customProperties: [{ name: 'music', string: 'jazz' }],
      },
    ),
  );
  expect(named('frame')).toMatchObject({
    roles: { collides_with: ['terrain'] },
    properties: { rube_fixedRotation: true, rube_filter: { group: -1 } },
  });
  expect(named('crate')).toMatchObject({
    properties: { rube_joints: [{ type: 'pulley' }], rube_images: [{ file: 'gone.png' }] },
  });
  expect([named('exit'), named('spawn')]).toMatchObject([
    { type: 'area' },
    { type: 'area', properties: { team: 'red' } },
  ]);
  expect(level.scene.notes).toContain('music: "jazz"');
  for (const part of [
    /filter.*“frame”/,
    /"pulley".*“hoist”/,
    /“gone.png”/,
    /fixed rotation.*“frame”/,
    /world’s custom/,
  ])
    expect(warnings.join('\n')).toMatch(part);
  const run = start(level);
  const before = bodyIn(run, idOf('wheel')).position;
  advance(run, 1);
  expect(distance(bodyIn(run, idOf('wheel')).position, before)).toBeLessThan(1);
});

test('topple import finds the format from the content, and takes images only from the scene’s folder', () => {
  const [folder, out] = [join(scratchFolder(), 'scenes'), join(scratchFolder(), 'project')];
  put(
    join(folder, 'art/crate.png'),
    pngOf(20, 10, () => true),
  );
  put(
    join(folder, '../private.png'),
    pngOf(8, 8, () => true),
  );
  put(join(folder, 'fake.png'), 'not an image');
  const image = [
    { body: 1, file: 'art\\crate.png', scale: 1 },
    { body: 1, file: 'art/crate.png', scale: 2, angle: 1, flip: true },
    { body: 1, file: '../private.png' },
    { body: -1, file: 'fake.png' },
  ];
  const file = put(
    join(folder, 'scene.txt'),
    JSON.stringify(sceneOf([body('crate', [-5, 2], [box(-1, -0.5, 2, 1)])], { image })),
  );
  const [{ scene, warnings }] = toppleJson('import', file, '--out', out).json.files;
  expect(warnings.map(({ message }: { message: string }) => message)).toEqual([
    expect.stringContaining('“../private.png”'),
    expect.stringContaining('fake.png'),
  ]);
  const { assets, objects } = jsonOf(scene);
  expect(Object.values(assets)).toMatchObject([
    { image: expect.stringMatching(/^data:/), image_frame: { size: [50, 25] } },
    { image: expect.stringMatching(/^data:/), shape: { size: [100, 50] } },
  ]);
  expect(objects.slice(-2)).toMatchObject([
    { scale: [-1, 1], roles: { collides_with: [] } },
    { kind: 'weld' },
  ]);
  expect(toppleJson('validate', out).json.ok).toBe(true);
});

test.each([
  ['{"name": "my-game"}', 'not a R.U.B.E. scene'],
  ['{"metaworld": {}}', 'Export scene'],
  ['{"body": []}', 'no bodies'],
  ['{"body": [{"type": 2, "fixture": [', 'scene.json:1'],
  ['{"body": [{"type": 7}]}', 'type is 0, 1 or 2'],
  ['{"body": [{"angle": "steep"}]}', 'Expected a number, found "steep"'],
  ['{"body": [{}], "joint": [{"bodyA": 0, "bodyB": 4}]}', 'There is no body 4'],
  ['{"body": [{"fixture": [{"polygon": {"vertices": {"x": [0, 1], "y": [0]}}}]}]}', '2 values of x'],
])('%s is refused with its cause', async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test('any value anywhere gives a level or a clear error', async () => {
  const whole = sceneOf(
    [
      body('a', [0, 2], [box(0, 0, 1, 1), disc(1)]),
      body('b', [3, 2], [disc(0.5)], { type: 1, angularVelocity: 1 }),
    ],
    {
      joint: ['revolute', 'prismatic', 'wheel', 'rope', 'distance'].map((type) => ({
        type,
        bodyA: 0,
        bodyB: 1,
        anchorA: { x: 1, y: 1 },
        localAxisA: { x: 1, y: 0 },
        enableLimit: true,
        upperLimit: 1,
        length: 1,
      })),
    },
  );
  const pathsIn = (value: unknown, at: JsonPath): JsonPath[] =>
    typeof value === 'object'
      ? Object.entries(value!).flatMap(([key, each]) => {
          const path = [...at, Array.isArray(value) ? Number(key) : key];
          return [path, ...pathsIn(each, path)];
        })
      : [];
  const values = fc.constantFrom(null, 0, -1, 1e-9, 1e30, 'x', true, [], {});
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...pathsIn(whole, [])), values, async (path, value) => {
      const outcome = await read(withValueAt(whole, path, value as never)).catch((error: unknown) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(ToppleError);
    }),
    { seed: 3, numRuns: 400 },
  );
});

describe.skipIf(!existsSync(PUBLIC_SCENES))('the public scenes', () => {
  const scene = (file: string) => read(readFileSync(join(PUBLIC_SCENES, file)), file);

  test('each has its counts, and runs for 10 s with its joints holding', { tags: 'slow' }, async () => {
    const expected = Object.entries(jsonOf(join(PUBLIC_SCENES, 'expected.json')));
    expect(expected.length).toBeGreaterThan(0);
    for (const [file, wanted] of expected) {
      const { level, counts } = await scene(file);
      expect(counts).toEqual(wanted);
      const run = start(level);
      let worst = 0;
      for (let sample = 0; sample < 100; sample++) {
        advance(run, 0.1);
        worst = Math.max(worst, tear(run));
      }
      expect([file, worst < 2]).toEqual([file, true]);
      run.free();
    }
  });

  // The file's motors have no speed: its game sets that from the keys.
  test('the car drives when its motors are given a speed', async () => {
    const { level } = await scene('car.json');
    const axles = blueprintOf(level).joints.filter(({ kind, motor }) => kind === 'wheel' && motor);
    const run = start(
      axles.reduce(
        (driven, { id }) => withObject(driven, id, { motor: { speed: 360, strength: 20 } }),
        level,
      ),
    );
    const before = bodyIn(run, axles[0]!.b!).position[0];
    advance(run, 2);
    expect(bodyIn(run, axles[0]!.b!).position[0] - before).toBeGreaterThan(300);
    expect(tear(run)).toBeLessThan(2);
  });
});
