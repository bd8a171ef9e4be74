import { describe, expect, test } from 'vitest';
import { createTerrain } from '../../../src-shared/model/objects/terrain.ts';
import type { CollisionLayer } from '../../../src-shared/model/scene.ts';
import { block, ground, levelOf, motion, pig, prop, sling } from '../../support/levels.ts';
import { shot, simulate } from '../../support/runs.ts';

describe('starting motion', () => {
  test.each(['fixed', 'start_still', 'kinematic'] as const)('a %s prop hangs where it was put', (kind) => {
    expect(
      simulate(levelOf([ground(), block('box', [500, 500], [40, 40], 'wood', motion(kind))]), 2).body('box')
        .position,
    ).toEqual([500, 500]);
  });

  test('a start-still prop is released by a hit, and both bodies keep moving', () => {
    const level = levelOf(
      [sling(['red'], [300, 500]), block('box', [600, 500], [60, 60], 'metal', motion('start_still'))],
      { gravity: [0, 0] },
    );
    const { body, idsOf } = simulate(level, 0.6, [shot(0, 0.5)]);
    expect(idsOf('released')).toEqual(['box']);
    expect(body('box').velocity.x).toBeGreaterThan(250);
    expect(body('bird#1').velocity.x).toBeGreaterThan(50);
  });

  test('a released prop that stood on the ground stays on it', () => {
    const level = levelOf([
      ground(),
      sling(['red'], [300, 950]),
      block('box', [420, 960], [80, 80], 'metal', motion('start_still')),
    ]);
    const { body } = simulate(level, 3, [shot(0, 0.6)]);
    expect(body('box').position[0]).toBeGreaterThan(430);
    expect(body('box').position[1]).toBeCloseTo(960, 0);
  });

  test('what merely rests on a start-still prop does not release it', () => {
    const level = levelOf([
      block('shelf', [500, 500], [200, 20], 'wood', motion('start_still')),
      pig('pig', [500, 470]),
    ]);
    expect(simulate(level, 3).events).toEqual([]);
  });
});

describe('collision permissions', () => {
  const colliding = (...collides_with: CollisionLayer[]) => ({
    roles: { motion: 'moving' as const, collides_with },
  });
  const table = (...layers: CollisionLayer[]) =>
    block('table', [500, 800], [200, 20], 'metal', { roles: { motion: 'fixed', collides_with: layers } });
  const restingY = (...objects: Parameters<typeof levelOf>[0]) =>
    Math.round(simulate(levelOf([ground(), ...objects]), 3).body('it').position[1]);

  test('both sides must agree', () => {
    const box = (...layers: CollisionLayer[]) =>
      block('it', [500, 760], [40, 40], 'metal', colliding(...layers));
    expect(restingY(table('props'), box('props', 'terrain'))).toBe(770);
    expect(restingY(table('props'), box('terrain'))).toBe(980);
    expect(restingY(table('birds'), box('props', 'terrain'))).toBe(980);
    expect(restingY(table('props'), box())).toBeGreaterThan(1080);
  });

  test('pigs count as props', () => {
    expect(restingY(table('props'), pig('it', [500, 770]))).toBe(770);
    expect(restingY(table('terrain', 'birds'), pig('it', [500, 770]))).toBeGreaterThan(970);
  });

  test('a bird flies through a prop that does not collide with birds', () => {
    const level = levelOf(
      [sling(['red'], [300, 500]), block('box', [600, 500], [60, 60], 'wood', colliding('props'))],
      { gravity: [0, 0] },
    );
    expect(simulate(level, 0.5, [shot(0, 1)]).idsOf('hit')).toEqual([]);
  });
});

describe('shapes', () => {
  test('concave terrain holds a ball in its hollow', () => {
    const bowl = createTerrain('bowl', [
      [400, 700],
      [500, 700],
      [500, 900],
      [700, 900],
      [700, 700],
      [800, 700],
      [800, 1000],
      [400, 1000],
    ]);
    expect(
      simulate(levelOf([bowl, prop('ball', 'ball', [600, 650], { material: 'metal' })]), 3).body('ball')
        .position[1],
    ).toBeCloseTo(880, 0);
  });

  test('a pig fits under a concave arch', () => {
    expect(
      simulate(levelOf([ground(), prop('arch', 'arch', [600, 960]), pig('pig', [600, 980])]), 2).body('arch')
        .position[1],
    ).toBeCloseTo(960, 0);
  });

  test('a mirrored wedge and a squashed ball rest on the ground', () => {
    const level = levelOf([
      ground(),
      prop('wedge', 'wedge', [600, 960], { scale: [-2, 2] }),
      prop('ball', 'ball', [900, 980], { scale: [2, 1] }),
    ]);
    const { body } = simulate(level, 2);
    expect([body('wedge').position[1], body('ball').position[1]].map(Math.round)).toEqual([960, 980]);
  });

  test('a prop with a missing asset has no body, and a speck or a sliver does no harm', () => {
    const lost = { ...block('lost', [500, 500], [40, 40]), asset_id: 'res://gone.prop' };
    const sliver = createTerrain('sliver', [
      [0, 0],
      [1000, 0],
      [500, 0.00001],
    ]);
    const { bodies } = simulate(
      levelOf([ground(), lost, sliver, prop('speck', 'wedge', [700, 900], { scale: [1e-9, 1e-9] })]),
      1,
    );
    expect(bodies.map(({ spec }) => spec.id)).toEqual(['ground', 'sliver', 'speck']);
    expect(bodies.flatMap(({ position }) => position).every(Number.isFinite)).toBe(true);
  });
});
