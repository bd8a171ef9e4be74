import { expect, test } from 'vitest';
import { select } from '../../../src-renderer/editor/documents/edits.ts';
import { objectHandles } from '../../../src-renderer/editor/tools/object-handles.ts';
import { ground, levelOf, prop } from '../../support/levels.ts';
import { drag, now, open, stepsDone, walker } from './workbench.ts';

const points = () => objectHandles(now()).map(({ point }) => point);

test('a pin and a use spot are grabbed where they are shown', () => {
  open(levelOf([ground(), walker([300, 1000], 500), prop('bench', 'bench', [900, 980])]));
  select(['walker']);
  drag(points()[0]!, [600, 974]);
  expect(points()).toEqual([[600, 974]]);
  select(['bench']);
  drag(points()[0]!, [930, 950]);
  expect(points()).toEqual([[930, 950]]);
  expect(stepsDone()).toEqual(['Move target', 'Move use spot']);
});

test('among several selected objects a pin is only shown, and a use spot is not', () => {
  open(levelOf([ground(), walker([300, 1000], 500), prop('bench', 'bench', [900, 980])]));
  select(['walker', 'bench']);
  expect(points()).toEqual([[500, 974]]);
  drag([500, 974], [600, 974]);
  expect(stepsDone()).toEqual([]);
});
