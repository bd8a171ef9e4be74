import { expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { readDocument } from '../../../src-main/documents/read.ts';

function read(stickman: object, rules: object[] = []) {
  const objects = [{ type: 'stickman', stage_object_id: 'man', position: [0, 0], ...stickman }];
  return readDocument(SCENE, Buffer.from(JSON.stringify({ version: '1.4', rules, objects })), 'a.scene');
}

test('a facing may be a sign, and an action may be in any letter case', () => {
  expect(read({ facing: -1, actions: [{ do: 'Walk To', x: 5 }] }).value.objects[0]).toMatchObject({
    facing: 'left',
    actions: [{ do: 'walk_to', x: 5 }],
  });
});

test.each([
  [{ do: 'walk_to' }, /actions\[0\].*"x"/s],
  [{ do: 'dance' }, /actions\[0\]\.do.*walk_to/s],
  [{ do: 'wait', seconds: -1 }, /actions\[0\]\.seconds/],
])('the action %j is refused, with its place', (action, message) => {
  expect(() => read({ actions: [action] })).toThrow(message);
});

test('a rule or an action that names nothing in the level loads, with a warning', () => {
  const { value, warnings } = read({ actions: [{ do: 'use', object: 'sofa' }] }, [
    { when: { on: 'destroyed', object: 'vase' }, then: [{ do: 'lose' }] },
  ]);
  expect(value.rules).toHaveLength(1);
  expect(warnings.map(({ path }) => path)).toEqual(['objects[0].actions[0].object', 'rules[0].when.object']);
});
