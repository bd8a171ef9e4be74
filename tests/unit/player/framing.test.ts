import fc from 'fast-check';
import { expect, test } from 'vitest';
import { POUCH_TRAVEL } from '../../../src-renderer/drawing/runs/draw-run.ts';
import { queueOf } from '../../../src-renderer/drawing/slingshot.ts';
import { Camera } from '../../../src-renderer/player/stage/camera.ts';
import { boundsOf, cornersOf, grow, sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import { add, subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import { SLING_HEIGHT } from '../../../src-shared/model/objects/slingshot.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { area } from '../../support/behaviours.ts';
import { block, levelOf, pig, sling } from '../../support/levels.ts';

const between = (min: number, max: number) => fc.integer({ min, max });
const share = fc.oneof(
  fc.constantFrom(0, 1),
  between(0, 100).map((percent) => percent / 100),
);
const place = fc.tuple(share, share);
const square = (centre: Vec, half: number) => cornersOf(grow(boundsOf([centre]), half));

const screens = fc.record({
  screen: fc.tuple(between(240, 3840), between(280, 2160)),
  insets: fc.record({ top: between(0, 150), bottom: between(0, 70) }),
});

const levels = fc
  .record({
    size: fc.tuple(between(600, 12_000), between(400, 4000)),
    places: fc.tuple(place, place, place, place),
    radii: fc.tuple(between(5, 100), between(5, 100)),
    queue: fc.array(fc.constantFrom('red', 'terence', 'first', 'second'), { maxLength: 30 }),
    hasGoal: fc.boolean(),
  })
  .map(({ size, places, radii, queue, hasGoal }): Level => {
    const [launcher, target, idol, pit] = places.map(([x, y]): Vec => [x * size[0], y * size[1]]);
    const objects = [
      sling(queue, launcher),
      pig('pig', target!),
      block('idol', idol!, [60, 60]),
      area('pit', pit!, [200, 200]),
    ];
    const goals = hasGoal ? [{ goal: 'deliver' as const, objects: ['idol'], area: 'pit' }] : [];
    const birds = { first: { like: 'red', radius: radii[0] }, second: { like: 'hal', radius: radii[1] } };
    return { ...levelOf(objects, { size, goals }), tuning: { birds } };
  });

/** The corners of the launcher, of each projectile at every turn and at full draw, and of what the goals are about. */
function pointsToSee(level: Level): Vec[] {
  const { sling: launcher, goals, bodies } = blueprintOf(level);
  const { position, birds } = launcher!;
  const waiting = birds.flatMap((_, turn) => queueOf(birds.slice(turn + 1), position[0]));
  const own: Vec[] = [
    [-34, -24],
    [34, SLING_HEIGHT],
    ...birds.flatMap(({ radius }) => square([0, 0], POUCH_TRAVEL + radius * 1.8)),
    ...waiting.flatMap(({ bird, position: at }) => [
      ...square(at, bird.radius),
      add(at, [-1.8 * bird.radius, 0]),
    ]),
  ];
  return [
    ...own.map((point) => add(point, position)),
    ...goals.flatMap((goal) => [
      ...(goal.area ? cornersOf(goal.area) : []),
      ...goal.members.flatMap((body) => square(bodies[body]!.position, 20)),
    ]),
  ];
}

const pixelsOf = (point: Vec, view: Bounds, screen: Vec) =>
  times(subtract(point, view.min), screen[0] / sizeOf(view)[0]);

test('the view for aiming holds the launcher, its queue and the goals clear of the HUD, on any screen', () => {
  fc.assert(
    fc.property(levels, screens, (level, { screen, insets }) => {
      const camera = new Camera(level, blueprintOf(level), false);
      camera.insets = insets;
      const view = camera.advance(0, screen, [], [], false);
      const hidden = pointsToSee(level)
        .map((point) => pixelsOf(point, view, screen))
        .filter(
          ([x, y]) =>
            x < -0.01 ||
            x > screen[0] + 0.01 ||
            y < insets.top - 0.01 ||
            y > screen[1] - insets.bottom + 0.01,
        );
      expect(hidden).toEqual([]);
    }),
    { numRuns: 200 },
  );
});

test('no looking around loses the world, and the camera comes back to the same view', () => {
  const looks = fc.record({
    shift: fc.tuple(between(-9000, 9000), between(-9000, 9000)),
    zoom: fc.constantFrom(0.01, 0.5, 1, 2, 100),
  });
  fc.assert(
    fc.property(
      levels,
      screens,
      fc.array(looks, { minLength: 1, maxLength: 6 }),
      (level, { screen }, moves) => {
        const camera = new Camera(level, blueprintOf(level), false);
        const frame = (seconds: number) => camera.advance(seconds, screen, [], [], false);
        const overview = frame(0);
        const [width, height] = level.scene.size;
        for (const move of moves) {
          camera.look(move, screen, false);
          const { min, max } = frame(0);
          expect(max[0] - min[0]).toBeGreaterThan(Math.min(screen[0], sizeOf(overview)[0]) / 2 - 1);
          expect(max[1]).toBeLessThan(Math.max(height, overview.max[1]) + 1);
          expect(max[1]).toBeGreaterThan(Math.min(-height, overview.min[1]));
          expect([min[0] < Math.max(width, overview.max[0]), max[0] > Math.min(0, overview.min[0])]).toEqual([
            true,
            true,
          ]);
        }
        camera.takeOver();
        frame(10);
        expect(frame(10)).toEqual(overview);
      },
    ),
    { numRuns: 60 },
  );
});
