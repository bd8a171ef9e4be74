import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { generateTypes, TYPES_FILE } from '../../../build/schema-types.ts';
import { layoutOf, SCHEMAS } from '../../../src-main/documents/schemas.ts';
import { GOAL_KINDS } from '../../../src-shared/model/goals.ts';
import { LOOKS } from '../../../src-shared/model/pack-artwork.ts';
import { ACTOR_KINDS } from '../../../src-shared/model/rules.ts';
import { BIRD_KINDS, COLLISION_LAYERS, MATERIALS, PIG_SIZES } from '../../../src-shared/model/scene.ts';
import { textOf } from '../../support/files.ts';

test('the schemas are valid, and the generated types are current', async () => {
  for (const schema of SCHEMAS) expect(new Ajv().validateSchema(schema)).toBe(true);
  expect(textOf(TYPES_FILE)).toBe(await generateTypes());
});

// The compiler refuses a wrong word in these lists, but not a missing one.
test.each<[string, string, string[]]>([
  ['BirdKind', 'common', BIRD_KINDS],
  ['PigSize', 'scene', PIG_SIZES],
  ['ActorKind', 'scene', ACTOR_KINDS],
  ['CollisionLayer', 'scene', COLLISION_LAYERS],
  ['Material', 'common', MATERIALS],
  ['PigKind', 'common', PIG_SIZES],
  ['GoalKind', 'scene', GOAL_KINDS],
  ['Look', 'common', LOOKS],
])('the code lists every %s', (definition, schema, listed) => {
  const { words } = layoutOf(`${schema}.schema.json#/definitions/${definition}`);
  expect(listed.toSorted()).toEqual(words!.toSorted());
});
