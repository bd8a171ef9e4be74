import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportProject, type ExportOptions } from '../../../src-main/exchange/export.ts';
import { Project } from '../../../src-main/project/project.ts';
import { loadPack } from '../../../src-main/runtime/index.ts';
import { proofFrom } from '../../../src-shared/analysis/proof.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { rule } from '../../support/behaviours.ts';
import { hang, mover, zone } from '../../support/contraptions.ts';
import { jsonOf, putProject, scratchFolder } from '../../support/files.ts';
import { block, ground, levelOf, pig, sling, withScene } from '../../support/levels.ts';
import { play, shotAt, work } from '../../support/runs.ts';

const weight = block('weight', [1000, 600], [80, 80], 'metal');
const level = levelOf(
  [
    ground(),
    sling(['red']),
    pig('pig', [1000, 980]),
    weight,
    hang('rope', weight, [1000, 200], { cuttable: true, breaks_at: 500 }),
    mover('cloud', [1800, 100], [100, 20], { path: { points: [[200, 0]] } }),
    zone('wind', [2000, 500], [200, 200], { force: [300, 0] }),
  ],
  { rules: [rule({ on: 'joint_broken' }, [{ do: 'reverse', object: 'wind' }])] },
);
const shots = [shotAt(level, [1000, 400])];

async function exported(format: ExportOptions['format']) {
  const win = await work.pool.run('replay', { blueprint: blueprintOf(level), shots });
  const root = putProject({ one: withScene(level, { proof: proofFrom(win, level, 'designer') }) });
  const destination = join(scratchFolder(), 'out');
  await exportProject(await Project.open(root), { destination, format, force: false }, work);
  return destination;
}

test('the runtime shows joints and zones, and plays an exported contraption to the editor’s hash', async () => {
  const folder = await exported('pack');
  const [loaded] = (await loadPack((file) => readFileSync(join(folder, file)))).levels;
  const game = loaded!.start(loaded!.proof!.shots);
  for (let tick = 0; tick < 20; tick++) game.step();
  expect(game.joints()).toEqual([
    {
      id: 'rope',
      kind: 'rope',
      a: 'weight',
      b: null,
      line: [
        [1000, expect.closeTo(600, 1)],
        [1000, 200],
      ],
      cuttable: true,
      breaksAt: 500,
      load: expect.closeTo(0.64 * 8 * 12, 0),
    },
  ]);
  const events = [];
  while (game.replaying) events.push(...game.step());
  expect(events.filter(({ id }) => id === 'rope' || id === 'wind')).toMatchObject([
    { type: 'joint_broken', by: 'cut' },
    { type: 'switched', on: true, reversed: true },
  ]);
  expect(game.joints()).toEqual([]);
  expect(game.zones()).toEqual([
    { id: 'wind', min: [1900, 400], max: [2100, 600], on: true, force: [-300, 0], water: null },
  ]);
  expect([game.outcome, game.hash()]).toEqual(['won', play(level, shots).hash]);
  game.free();
});

test('a Tiled map has a layer of joints, which point at their ends', async () => {
  const { layers } = jsonOf(join(await exported('tiled'), 'level-001.tmj'));
  const named = (name: string) =>
    layers
      .flatMap((layer: { objects: object[] }) => layer.objects)
      .find((object: { name: string }) => object.name === name);
  expect(layers[8]).toMatchObject({ name: 'joints', objects: [{ type: 'joint', name: 'rope' }] });
  expect(named('rope').properties).toEqual(
    expect.arrayContaining([
      { name: 'kind', type: 'string', value: 'rope' },
      { name: 'cuttable', type: 'bool', value: true },
      { name: 'end_a', type: 'object', value: named('weight').id },
    ]),
  );
  expect(named('cloud').properties).toContainEqual({
    name: 'path',
    type: 'string',
    value: '{"points":[[200,0]]}',
  });
  expect(named('wind').properties).toContainEqual({ name: 'force', type: 'string', value: '300,0' });
});
