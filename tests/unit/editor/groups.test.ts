import { beforeEach, describe, expect, test } from 'vitest';
import { select } from '../../../src-renderer/editor/documents/edits.ts';
import { currentSelection } from '../../../src-renderer/editor/documents/workspace.ts';
import { nudge } from '../../../src-renderer/editor/selection/edit-selection.ts';
import { selectAll, selectAt } from '../../../src-renderer/editor/selection/selecting.ts';
import { idsOf, selectedWithMembers } from '../../../src-renderer/editor/selection/selection.ts';
import { duplicateSelected } from '../../../src-renderer/features/arrange/duplicate.ts';
import { deleteSelected, groupSelected } from '../../../src-renderer/features/arrange/object-edits.ts';
import { ungroupSelected } from '../../../src-renderer/features/arrange/ungroup.ts';
import { createArea } from '../../../src-shared/model/objects/area.ts';
import { block, ground, levelOf, withObject } from '../../support/levels.ts';
import {
  bytes,
  click,
  clickTwice,
  drag,
  groupOf,
  lastNotice,
  now,
  objectOf,
  open,
  positionsOf,
  walker,
} from './workbench.ts';

const crate = (id: string, x: number) => block(id, [x, 950], [100, 100]);

const level = levelOf([
  ground(),
  ...groupOf('outer', [...groupOf('inner', [crate('a', 400), crate('b', 600)]), crate('c', 800)]),
  crate('loose', 1400),
  walker([1800, 1000], 2000),
  createArea('zone', [1400, 900]),
]);

beforeEach(() => open(level));

describe('groups', () => {
  test('a click takes the outermost; a double click goes one step in; Ctrl goes all the way', () => {
    const after = (act: () => void) => (act(), currentSelection());
    expect(after(() => click([400, 950]))).toEqual(['outer']);
    expect(after(() => clickTwice([400, 950]))).toEqual(['inner']);
    expect(after(() => click([800, 950]))).toEqual(['c']);
    expect(after(() => click([1400, 950]))).toEqual(['loose']);
    expect(after(() => click([600, 950], { mod: true }))).toEqual(['b']);
    expect(after(() => selectAt([2200, 200]))).toEqual([]);
    expect(after(() => selectAt([600, 950]))).toEqual(['outer']);
    expect(after(() => drag([200, 700], [400, 950]))).toEqual(['outer']);
  });

  test('it moves, stretches and turns with its members', () => {
    drag([400, 950], [400, 550]);
    expect(positionsOf('a', 'b', 'c')).toEqual([
      [400, 550],
      [600, 550],
      [800, 550],
    ]);
    drag([856, 550], [1356, 550], { mod: true });
    expect(objectOf('c')).toMatchObject({ position: [1250, 550], scale: [5, 2.5] });
    drag([850, 466], [1300, 550]);
    expect(objectOf('c')).toMatchObject({ position: [850, 950], rotation: 90 });
  });

  test('a copy has groups of its own, and deleting takes the members and any group left empty', () => {
    select(['outer']);
    duplicateSelected();
    const copies = selectedWithMembers();
    expect([currentSelection().length, copies.length]).toEqual([1, 5]);
    expect(idsOf(copies)).not.toContain('a');
    deleteSelected();
    expect(now().scene).toEqual(level.scene);
    select(['a', 'b']);
    deleteSelected();
    expect(idsOf(now().scene.objects)).toEqual(['ground', 'c', 'outer', 'loose', 'walker', 'zone']);
  });

  test('a new group goes inside the nearest that holds all its members, and Ungroup restores the bytes', async () => {
    const original = bytes();
    select(['inner', 'c']);
    groupSelected();
    const [id] = currentSelection();
    expect([objectOf(id!), objectOf('c')]).toMatchObject([{ parent: 'outer' }, { parent: id }]);
    await ungroupSelected();
    expect([bytes(), currentSelection()]).toEqual([original, ['inner', 'c']]);
    select(['a', 'b', 'loose']);
    groupSelected();
    expect(objectOf(currentSelection()[0]!)).not.toHaveProperty('parent');
    expect(idsOf(now().scene.objects)).not.toContain('inner');
  });
});

describe.each(['hidden', 'locked'])('what is %s', (flag) => {
  test('is not picked or moved, and neither are its members', () => {
    open(withObject(level, 'outer', { [flag]: true }));
    const original = bytes();
    click([400, 950], { mod: true });
    expect(currentSelection()).toEqual([]);
    drag([400, 950], [900, 700]);
    expect(currentSelection()).toEqual([]);
    selectAll();
    expect(currentSelection()).toEqual(['ground', 'loose', 'walker', 'zone']);
    select(['a']);
    nudge([1, 0]);
    expect([bytes(), lastNotice()]).toEqual([original, 'What is locked or hidden does not move.']);
  });
});

test('a group that moves takes a hidden member along, and leaves a locked one', () => {
  open(withObject(withObject(level, 'a', { hidden: true }), 'b', { locked: true }));
  select(['outer']);
  nudge([5, 0]);
  expect(positionsOf('a', 'b', 'c')).toEqual([
    [405, 950],
    [600, 950],
    [805, 950],
  ]);
});

test('a stickman keeps his route when he is moved alone, and takes it along with others or as a copy', () => {
  select(['walker']);
  nudge([10, 0]);
  expect(objectOf('walker')).toMatchObject({ position: [1810, 1000], actions: [{ x: 2000 }] });
  select(['walker', 'loose']);
  nudge([10, 0]);
  expect(objectOf('walker')).toMatchObject({ position: [1820, 1000], actions: [{ x: 2010 }] });
  select(['walker']);
  drag([1820, 900], [1920, 900], { alt: true });
  expect(selectedWithMembers()).toMatchObject([{ position: [1920, 1000], actions: [{ x: 2110 }] }]);
});

test('an area is picked last, resizes through its size, never turns and attracts nothing', () => {
  click([1400, 950]);
  expect(currentSelection()).toEqual(['loose']);
  click([1400, 830]);
  drag([1506, 900], [1609, 900], { mod: true });
  const resized = { ...createArea('zone', [1451.5, 900]), size: [303, 200] };
  expect(objectOf('zone')).toEqual(resized);
  drag([1451.5, 766], [1700, 700]);
  expect(objectOf('zone')).toEqual(resized);
  drag([1400, 950], [1652, 850]);
  expect(positionsOf('loose')).toEqual([[1650, 850]]);
});
