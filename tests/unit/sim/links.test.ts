import { describe, expect, test } from 'vitest';
import { checkRest } from '../../../src-shared/analysis/rest.ts';
import { applyMoves, settle } from '../../../src-shared/analysis/settle.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { NewId } from '../../../src-shared/model/create.ts';
import { layBridge, layChain, type Attachment } from '../../../src-shared/model/links.ts';
import { objectWarnings } from '../../../src-shared/model/reference-faults.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { land, man, walkTo } from '../../support/behaviours.ts';
import { ball } from '../../support/contraptions.ts';
import { ground, levelOf } from '../../support/levels.ts';
import { advance, start, work } from '../../support/runs.ts';

function counting(): NewId {
  let count = 0;
  return (prefix) => `${prefix}_${(++count * 37) % 101}`;
}

const sky = (point: Vec): Attachment => ({ object: null, point });

async function atRest(objects: SceneObject[]): Promise<Level> {
  expect(objects.flatMap((object) => objectWarnings(object, objects))).toEqual([]);
  const level = levelOf(objects);
  const settlement = await settle(level, work);
  expect(settlement).toMatchObject({ atRest: true, sinking: [] });
  const settled = { ...level, scene: applyMoves(level.scene, settlement.moved) };
  expect(await checkRest(blueprintOf(settled), work)).toEqual({ atRest: true, restless: [] });
  return settled;
}

describe('a chain', () => {
  const weight = ball('weight', [1300, 700], 50);

  test.each<[string, Attachment, Attachment]>([
    ['that holds a ball', sky([1300, 200]), { object: weight, point: [1300, 650] }],
    ['that holds a ball to one side', { object: weight, point: [1250, 700] }, sky([900, 450])],
    ['between two points of the sky', sky([300, 200]), sky([800, 300])],
  ])('%s comes to rest', async (_, from, to) => {
    await atRest([
      ground(),
      ...(from.object || to.object ? [weight] : []),
      ...layChain(from, to, counting()),
    ]);
  });
});

describe('a bridge', () => {
  const bank = (id: string, from: number, to: number, y: number) =>
    land(
      [
        [from, y],
        [to, y],
      ],
      id,
    );

  async function cross(span: number, rise: number) {
    const [near, far]: [Vec, Vec] = [
      [400, 600],
      [400 + span, 600 - rise],
    ];
    const level = await atRest([
      bank('near', 0, ...near),
      bank('far', far[0], 2400, far[1]),
      ...layBridge(sky(far), sky(near), counting()),
      man([350, 600], [walkTo(far[0] + 50)]),
    ]);
    withRun(start(level), (run) => {
      const events = advance(run, span / 100 + 3);
      expect(events.filter(({ type }) => type === 'ragdoll' || type === 'joint_broken')).toEqual([]);
      expect(run.stickmen()[0]!.position[0]).toBeCloseTo(far[0] + 50, 0);
    });
  }

  test('comes to rest, and a stickman crosses it uphill', () => cross(600, 80));

  test('can be crossed whether short or long', { tags: 'slow' }, async () => {
    for (const span of [200, 700, 1500]) await cross(span, 0);
  });
});
