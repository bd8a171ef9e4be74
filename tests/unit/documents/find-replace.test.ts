import { describe, expect, test } from 'vitest';
import { outlineSize } from '../../../src-shared/math/outline.ts';
import { findIn, type FindKind } from '../../../src-shared/model/find.ts';
import { shapeOf } from '../../../src-shared/model/geometry.ts';
import { placeJoint } from '../../../src-shared/model/joints.ts';
import { createJoint } from '../../../src-shared/model/objects/joint.ts';
import { BUILT_IN_PROPS } from '../../../src-shared/model/objects/prop.ts';
import { replaceIn } from '../../../src-shared/model/replace.ts';
import type { Joint, Level } from '../../../src-shared/model/scene.ts';
import {
  ASSETS,
  block,
  ground,
  levelOf,
  motion,
  pig,
  prop,
  sling,
  withObject,
} from '../../support/levels.ts';

const asset = (name: string) => `${BUILT_IN_PROPS}${name}.prop`;

const level = levelOf([
  ground(),
  sling(['red', 'chuck', 'red']),
  block('pane', [900, 950], [30, 100], 'ice', {
    name: 'Café window',
    rotation: 30,
    properties: { team: 'Blue', hp: 0 },
  }),
  block('wall', [1000, 950], [30, 100], 'stone', motion('fixed')),
  prop('bomb', 'tnt', [1100, 980], { material: undefined, scale: [-1, 1] }),
  pig('pig', [1200, 980]),
  createJoint('pin', 'hinge', { a: 'pane', anchor_a: [10, -20], b: 'wall', anchor_b: [5, 5] }),
]);

const objectIn = ({ scene }: Pick<Level, 'scene'>, id: string) =>
  scene.objects.find((each) => each.stage_object_id === id)!;

test.each<[FindKind, string, string[]]>([
  ['asset', asset('tnt'), ['bomb']],
  ['material', 'ice', ['pane']],
  ['material', ASSETS[asset('tnt')]!.material, ['bomb']],
  ['bird', 'chuck', ['sling']],
  ['bird', 'bomb', []],
  ['target', 'small', ['pig']],
  ['type', 'joint', ['pin']],
  ['name', 'CAFE', ['pane']],
  ['name', 'tnt', ['bomb']],
  ['name', ' ', []],
  ['property', 'hp', ['pane']],
  ['property', 'team = blue', ['pane']],
  ['property', 'motion=fixed', ['wall']],
  ['property', 'wobble_on_impact', []],
  ['property', 'constructor', []],
])('by %s, %j finds %j', (by, value, ids) => {
  expect(findIn(level, { by, value }).map((object) => object.stage_object_id)).toEqual(ids);
});

describe('replace', () => {
  test('every prop of the library takes the size, the place and the joints of a block', () => {
    const before = shapeOf(objectIn(level, 'pane'), level);
    const pin = (of: Pick<Level, 'scene'>) => placeJoint(objectIn(of, 'pin') as Joint, of.scene.objects)!;
    for (const to of Object.keys(ASSETS).filter((id) => id !== asset('box'))) {
      const replaced = replaceIn(level, { by: 'asset', value: asset('box'), to });
      const after = shapeOf(objectIn(replaced, 'pane'), level);
      expect([after.position, after.rotation], to).toEqual([before.position, before.rotation]);
      const [got, wanted] = [
        [...outlineSize(after.outline), ...pin(replaced).from, ...pin(replaced).to],
        [30, 100, ...pin(level).from, ...pin(level).to],
      ];
      expect(got, to).toEqual(wanted.map((value) => expect.closeTo(value, 1)));
    }
  });

  test('a block keeps the material, and a prop with artwork brings its own', () => {
    const materialAs = (name: string) =>
      objectIn(replaceIn(level, { by: 'asset', value: asset('box'), to: asset(name) }), 'pane');
    expect([materialAs('wedge'), materialAs('anvil')]).toMatchObject([
      { material: 'ice' },
      { material: 'metal' },
    ]);
  });

  test('a flipped prop stays flipped', () => {
    const replaced = replaceIn(level, { by: 'asset', value: asset('tnt'), to: asset('crate') });
    expect((objectIn(replaced, 'bomb') as { scale: number[] }).scale.map(Math.sign)).toEqual([-1, 1]);
  });

  test('birds keep their order, and a target its size', () => {
    expect(objectIn(replaceIn(level, { by: 'bird', value: 'red', to: 'bomb' }), 'sling')).toMatchObject({
      birds: ['bomb', 'chuck', 'bomb'],
    });
    const large = objectIn(replaceIn(level, { by: 'target', value: 'small', to: 'large' }), 'pig');
    expect(large).toMatchObject({ size: 'large' });
    expect(outlineSize(shapeOf(large, level).outline)[1]).toBeCloseTo(40, 2);
  });

  test('what is locked, or outside the selection, is left alone', () => {
    const boxes = { by: 'asset', value: asset('box'), to: asset('wedge') } as const;
    expect(replaceIn(withObject(level, 'wall', { locked: true }), boxes)).toMatchObject({
      ids: ['pane'],
      locked: ['wall'],
    });
    expect(replaceIn(level, boxes, new Set(['wall', 'pig'])).ids).toEqual(['wall']);
    expect(replaceIn(level, boxes, new Set()).scene).toBe(level.scene);
  });
});
