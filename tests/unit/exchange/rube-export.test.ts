import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wrapDegrees } from '../../../src-shared/math/angle.ts';
import { distance } from '../../../src-shared/math/vec.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { canMove, massOf } from '../../../src-shared/sim/body-spec.ts';
import { jointEnds } from '../../../src-shared/sim/joints/spec.ts';
import { farthestInBox2d, loadRube } from '../../support/box2d.ts';
import { CAMPAIGN, loadCampaign } from '../../support/campaign.ts';
import { toppleJson } from '../../support/cli.ts';
import { exported, gapsFromTopple, machines, TRACE } from '../../support/engines.ts';
import { scratchFolder } from '../../support/files.ts';
import { motion, pig, prop, sling } from '../../support/levels.ts';

function expectMasses(level: Level, file: string) {
  const { dynamic } = loadRube(file);
  const moving = blueprintOf(level).bodies.filter(canMove);
  expect([...dynamic.keys()]).toEqual(moving.map(({ id }) => id));
  // Planck works these out from the fixtures.
  expect(
    moving.filter((spec) => Math.abs(dynamic.get(spec.id)!.getMass() / massOf(spec) - 1) > 0.01),
  ).toEqual([]);
}

/** Each joint's ends, in the world. */
function anchorsOf(level: Level) {
  const { bodies, joints } = blueprintOf(level);
  const find = (id: string | null) => bodies.find((body) => body.id === id) ?? null;
  return joints.map((joint) => jointEnds(joint, find(joint.a)!, find(joint.b)));
}

const close = (value: number, digits = 1) => expect.closeTo(value, digits);

const LEVEL = machines([
  sling(['red', 'chuck']),
  { ...pig('pig', [2200, 970], 'medium'), properties: { boss: true, rank: 2, speed: 0.5, says: '"hi"' } },
  prop('arch', 'arch', [2000, 500], { ...motion('fixed'), rotation: 25, name: 'Gate' }),
]);

test('in Box2D the masses and joints are in place, and the machines move as in Topple', () => {
  const out = exported('rube', { machines: LEVEL });
  const file = join(out, 'level-001.json');
  expectMasses(LEVEL, file);
  const loaded = loadRube(file);
  expect(
    loaded
      .anchors()
      .filter(
        ({ from, to }, at) =>
          distance(from, anchorsOf(LEVEL)[at]!.from) + distance(to, anchorsOf(LEVEL)[at]!.to) > 0.1,
      ),
  ).toEqual([]);
  const trace = Array.from({ length: TRACE.samples }, () => {
    loaded.advance(TRACE.seconds);
    return loaded.places();
  });
  const gaps = Object.entries(gapsFromTopple(LEVEL, trace));
  expect(gaps).toHaveLength(13);
  expect(gaps.filter(([, gap]) => gap > 20)).toEqual([]);
  expect(loaded.scene.image.filter((image: { file: string }) => !existsSync(join(out, image.file)))).toEqual(
    [],
  );
});

test('out and in again keeps poses, masses, joints, names and properties', async () => {
  const back = join(scratchFolder(), 'back');
  const { json } = toppleJson('import', exported('rube', { machines: LEVEL }), '--out', back);
  expect(json.files).toMatchObject([{ counts: { bodies: 16, joints: 11 }, warnings: [] }]);
  const level = (await loadCampaign(back))[0]!.levels[0]!;
  const [before, after] = [blueprintOf(LEVEL), blueprintOf(level)];
  expect(after).toMatchObject({ size: before.size, gravity: before.gravity, sling: before.sling });
  const bodies = ({ bodies: all }: typeof before, near = (value: number): unknown => value) =>
    all.map((spec) => [
      spec.id,
      spec.kind,
      spec.motion,
      spec.collidesWith,
      ...[...spec.position, wrapDegrees(spec.rotation), massOf(spec)].map((value) => near(value)),
    ]);
  expect(bodies(after)).toEqual(bodies(before, close));
  expect(after.joints).toMatchObject(
    before.joints.map(({ id, kind, length, limits, motor, frequency, damping, usualStrength }) => ({
      id,
      kind,
      length: close(length),
      limits: limits && limits.map((limit) => close(limit)),
      motor: motor && { speed: close(motor.speed), strength: close(usualStrength) },
      frequency: close(frequency),
      damping: close(damping),
    })),
  );
  expect(anchorsOf(level)).toEqual(
    anchorsOf(LEVEL).map(({ from, to }) => ({
      from: from.map((x) => close(x)),
      to: to.map((x) => close(x)),
    })),
  );
  expect(level.scene.objects).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: 'Gate' }),
      expect.objectContaining({ properties: { boss: true, rank: 2, speed: 0.5, says: '"hi"' } }),
    ]),
  );
});

test(
  'at least 90% of the campaign stands in Box2D for 5 s, with masses within 1%',
  { tags: 'slow', timeout: 300_000 },
  async () => {
    const out = exported('rube', CAMPAIGN);
    const files = readdirSync(out)
      .filter((name) => name.endsWith('.json'))
      .map((name) => join(out, name));
    const levels = (await loadCampaign()).flatMap((episode) => episode.levels);
    expect(files).toHaveLength(63);
    files.forEach((file, index) => expectMasses(levels[index]!, file));
    expect(files.filter((file) => farthestInBox2d(file) < 20).length / files.length).toBeGreaterThanOrEqual(
      0.9,
    );
  },
);
