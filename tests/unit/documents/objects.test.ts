import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { outlineSize } from '../../../src-shared/math/outline.ts';
import { add } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf, shapeOf } from '../../../src-shared/model/geometry.ts';
import { traits } from '../../../src-shared/model/objects/definition.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { definitionOf, DEFINITIONS } from '../../../src-shared/model/objects/index.ts';
import type { SceneObject } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { levelOf } from '../../support/levels.ts';

describe.each(Object.entries(DEFINITIONS))('the definition of a %s', (type, typical) => {
  const object: SceneObject = typical.create('it', [500, 400]);
  const definition = definitionOf(object);
  const level = levelOf([object]);

  test('creates an object of its type, which is saved and read back the same', () => {
    expect(object.type).toBe(type);
    expect(readText(SCENE, canonicalText(SCENE, level.scene), 'a.scene').value.objects).toEqual([object]);
  });

  test('moves its shape as the transform says, and changes nothing else of it', () => {
    const moved = definition.transform(object, { point: (point) => add(point, [30, -20]) });
    const before = shapeOf(object, level);
    const position = isGroup(object) ? before.position : add(before.position, [30, -20]);
    expect(shapeOf(moved, level)).toEqual({ ...before, position });
  });

  test('changes size only if its traits say that it resizes', () => {
    const stretched = definition.transform(object, {
      point: ([x, y]) => [x * 2, y],
      stretch: { rotation: 0, factors: [2, 1] },
    });
    const [before, after] = [object, stretched].map((each) => outlineSize(shapeOf(each, level).outline)[0]);
    expect(after).toBeCloseTo(before! * (definition.traits.resizes ? 2 : 1));
  });

  test('has an actor exactly if it takes part in a run', () => {
    const { bodies, stickmen, sling } = blueprintOf(level);
    expect(bodies.length + stickmen.length + (sling ? 1 : 0)).toBe(definition.actor ? 1 : 0);
  });
});

test('a scene with a type that 1.4 lacks is written as 1.5, and one with a placeholder is not', () => {
  const { scene } = levelOf([
    { type: 'placeholder', stage_object_id: 'it', entry: { type: 'cloud', stage_object_id: 'it' } },
  ]);
  const version = () => JSON.parse(canonicalText(SCENE, scene)).version;
  expect(version()).toBe('1.4');
  Object.assign(DEFINITIONS, { cloud: DEFINITIONS.area });
  onTestFinished(() => void Reflect.deleteProperty(DEFINITIONS, 'cloud'));
  expect(version()).toBe('1.5');
});

test.each([true, false])(
  'a shape is worked out again for another list of objects if it is linked: %s',
  (linked) => {
    const spy = vi
      .spyOn(DEFINITIONS.area, 'traits', 'get')
      .mockReturnValue(linked ? traits('linked') : traits());
    onTestFinished(() => spy.mockRestore());
    const area = DEFINITIONS.area.create('it', [0, 0]);
    const level = levelOf([area]);
    const first = boundedShapeOf(area, level);
    expect(boundedShapeOf(area, level)).toBe(first);
    expect(boundedShapeOf(area, { ...level, scene: { objects: [area] } }) !== first).toBe(linked);
  },
);
