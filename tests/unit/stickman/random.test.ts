import fc from 'fast-check';
import { expect, it } from 'vitest';
import { edgesOf, nearestPoint } from '../../../src-shared/math/polygon.ts';
import { distance, mix, type Vec } from '../../../src-shared/math/vec.ts';
import type { Action } from '../../../src-shared/model/scene.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { JOINT_NAMES } from '../../../src-shared/sim/stickman/rig.ts';
import { block, levelOf } from '../../support/levels.ts';
import { start } from '../../support/runs.ts';
import { land, man } from '../../support/behaviours.ts';

const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));

/** Flats, slopes, cliffs, steps and narrow trenches. */
const surfaces = fc
  .array(
    fc.tuple(
      fc.oneof(between(1, 30), between(40, 260)),
      fc.oneof(fc.constant(0), between(-30, 30), between(-260, 260)),
    ),
    { minLength: 12, maxLength: 24 },
  )
  .map((steps) => {
    const points: Vec[] = [[0, 700]];
    for (const [across, down] of steps)
      points.push([points.at(-1)![0] + across, Math.min(1050, points.at(-1)![1] + down)]);
    return points;
  });

const actions: fc.Arbitrary<Action> = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({ do: fc.constantFrom('walk_to', 'run_to', 'jump'), x: between(0, 1400) }),
  },
  fc.record({ do: fc.constantFrom('wait', 'say'), seconds: fc.constantFrom(0, 0.3) }),
  { weight: 2, arbitrary: fc.record({ do: fc.constantFrom('jump', 'ragdoll', 'get_up') }) },
  fc.constant({ do: 'use', object: 'box0' } as const),
);

const boxes = fc.array(
  fc.tuple(
    between(100, 1200),
    between(20, 90),
    fc.constantFrom('wood', 'stone'),
    fc.constantFrom('sit', 'stand', 'lean'),
  ),
  { maxLength: 3 },
);

function depthIn(points: Vec[], point: Vec) {
  if (nearestPoint(points, point) !== point) return 0;
  return Math.min(
    ...edgesOf(points).map(([a, b]) => distance(nearestPoint([a, b, mix(a, b, 0.5)], point), point)),
  );
}

it(
  'on random terrain nothing is NaN, nobody is in the ground, and every action ends in its turn',
  { tags: 'slow' },
  () => {
    fc.assert(
      fc.property(
        surfaces,
        fc.array(actions, { minLength: 2, maxLength: 6 }),
        boxes,
        between(5, 95),
        (surface, queue, props, percent) => {
          const terrain = land(surface);
          const x = (surface.at(-1)![0] * percent) / 100;
          const top = Math.min(...surface.map(([, y]) => y));
          const blocks = props.map(([at, size, material, pose], index) =>
            block(`box${index}`, [at, top - 100 - 100 * index], [size, size], material, {
              use_spots: [{ pose, position: [0, -20] }],
            }),
          );
          const level = levelOf(
            [terrain, ...blocks, man([x, surface.findLast(([at]) => at <= x)![1]], queue)],
            { size: [7000, 1080] },
          );
          withRun(start(level), (run) => {
            const ended: unknown[] = [];
            while (ended.length < queue.length && run.tick < 60 * 120) {
              for (const event of run.step()) if (event.type === 'action_done') ended.push(event.source);
              const { joints, position, mode } = run.stickmen()[0]!;
              if (!JOINT_NAMES.every((name) => joints[name].every(Number.isFinite)))
                throw new Error(`NaN at ${run.tick}`);
              const [inside, allowed] =
                mode === 'ragdoll'
                  ? [[joints.pelvis, joints.head], 8]
                  : [
                      [position, [position[0], position[1] - 80], [position[0], position[1] - 158]] as Vec[],
                      0.01,
                    ];
              for (const point of mode === 'gone' ? [] : inside)
                if (depthIn(terrain.points, point) > allowed)
                  throw new Error(`In the ground at ${run.tick}: ${mode} ${point.join()}`);
            }
            expect(ended, JSON.stringify(run.stickmen()[0])).toEqual([...queue.keys()]);
          });
        },
      ),
      { numRuns: 60 },
    );
  },
);
