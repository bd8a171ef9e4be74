import { afterEach, expect, test, vi } from 'vitest';
import { add } from '../../../src-shared/math/vec.ts';
import { PROP } from '../../../src-shared/model/objects/prop.ts';
import type { Reference } from '../../../src-shared/model/objects/definition.ts';
import {
  deleteObjects,
  moveDestinations,
  referencesOf,
  remapReferences,
  renameSpotUses,
} from '../../../src-shared/model/references.ts';
import type { Action, SceneObject } from '../../../src-shared/model/scene.ts';
import { block, levelOf, motion, pig } from '../../support/levels.ts';
import { man, rule, walkTo } from '../../support/behaviours.ts';

const sit: Action = { do: 'use', object: 'bench', spot: 'Seat' };
const walker = { ...man(800, [walkTo(900), sit]), parent: 'crowd' };
const order = rule({ on: 'enter', object: 'zone', other: 'man' }, [
  { do: 'queue_action', object: 'man', action: sit },
  { do: 'queue_action', action: walkTo(100) },
  { do: 'win', object: 'left over' },
]);
const tug = (id: string, target: string) =>
  block(id, [0, 0], [40, 40], 'wood', { ...motion('kinematic'), response: { movement_target: target } });

const named = (holder: Parameters<typeof referencesOf>[0]) =>
  referencesOf(holder).flatMap(({ path, id, ignored }) =>
    id === undefined ? [] : `${path.join('.')}: ${id}${ignored ? ' (ignored)' : ''}`,
  );

afterEach(() => vi.restoreAllMocks());

test('objects and rules list what they name, and where', () => {
  expect(named(walker)).toEqual(['actions.1.object: bench', 'parent: crowd']);
  expect(named(tug('tug', 'door'))).toEqual(['response.movement_target: door']);
  expect(named(order)).toEqual([
    'when.object: zone',
    'when.other: man',
    'then.0.object: man',
    'then.0.action.object: bench',
    'then.2.object: left over (ignored)',
  ]);
});

test('remapping changes or removes ids, and shares what it leaves alone', () => {
  const copy = remapReferences(order, (id) => (id === 'man' ? 'twin' : id));
  expect([copy.when.other, copy.then[0]!.object, order.when.other]).toEqual(['twin', 'twin', 'man']);
  expect(copy.then[1]).toBe(order.then[1]);
  expect(remapReferences(order, (id) => id)).toBe(order);
  expect(remapReferences(walker, (id) => (id === 'crowd' ? undefined : id))).not.toHaveProperty('parent');
});

test('a renamed use spot is followed only on the props given', () => {
  const benches = new Set(['bench']);
  expect(renameSpotUses(walker, benches, new Map([['Seat', 'Left']])).actions[1]!.spot).toBe('Left');
  expect(renameSpotUses(order, benches, new Map([['Seat', 'Left']])).then[0]!.action!.spot).toBe('Left');
  expect(renameSpotUses(order, new Set(['chair']), new Map([['Seat', 'Left']]))).toBe(order);
  expect(renameSpotUses(order, benches, new Map([['Back', 'Left']]))).toBe(order);
});

test('destinations move, and their holder stays where it is', () => {
  const moved = moveDestinations(walker, (point) => add(point, [50.00004, 7]));
  expect(moved).toEqual({ ...walker, actions: [walkTo(950), sit] });
  expect(moveDestinations(order, (point) => add(point, [50, 7])).then[1]!.action).toEqual(walkTo(150));
});

test.each<[Reference['onMissing'], string[]]>([
  ['warn', ['first → pig', 'second → first']],
  ['clear', ['first → nothing', 'second → first']],
  ['delete', []],
])('deleting what a reference names, where it says %s', (onMissing, expected) => {
  const declared = PROP.references!.bind(PROP);
  vi.spyOn(PROP, 'references').mockImplementation((prop) =>
    declared(prop).map((one) => ({ ...one, onMissing })),
  );
  const { scene } = levelOf([pig('pig', [0, 0]), tug('first', 'pig'), tug('second', 'first')], {
    rules: [order],
  });
  const { objects, rules } = deleteObjects(scene, ['pig']);
  const link = (object: SceneObject) =>
    `${object.stage_object_id} → ${referencesOf(object)[0]!.id ?? 'nothing'}`;
  expect(objects.map(link)).toEqual(expected);
  expect(rules).toBe(scene.rules);
});
