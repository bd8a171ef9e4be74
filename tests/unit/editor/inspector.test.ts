import { Tooltip } from 'radix-ui';
import { createElement, type FC, type ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { createSlingshot } from '../../../src-shared/model/objects/slingshot.ts';
import { MaterialChoice } from '../../../src-renderer/editor/controls/MaterialChoice.tsx';
import { select } from '../../../src-renderer/editor/documents/edits.ts';
import { setPosition, setSize } from '../../../src-renderer/features/inspector/transform-fields.ts';
import { BirdQueue } from '../../../src-renderer/objects/slingshot/BirdQueue.tsx';
import { shapeOf, viewOfAssets } from '../../../src-shared/model/geometry.ts';
import type { BirdKind, SceneObject } from '../../../src-shared/model/scene.ts';
import { ASSETS, block, levelOf, prop } from '../../support/levels.ts';
import { drag, groupOf, objectOf, open, positionsOf, stepsDone, walker } from './workbench.ts';

function choose(objects: SceneObject[], ...selection: string[]) {
  open(levelOf(objects));
  select(selection);
}

const markupOf = (children: ReactElement) =>
  renderToStaticMarkup(createElement(Tooltip.Provider as FC, null, children));

test('X and Y move several objects together, by their middle, and leave a locked one', () => {
  const fixed = block('fixed', [2000, 500], [40, 40], 'wood', { locked: true });
  choose([block('a', [100, 580], [40, 40]), walker([300, 600], 700), fixed], 'a', 'walker', 'fixed');
  setPosition(0, 1200);
  setPosition(1, 920);
  expect(positionsOf('a', 'walker', 'fixed')).toEqual([
    [1100, 980],
    [1300, 1000],
    [2000, 500],
  ]);
  expect([objectOf('walker'), stepsDone()]).toMatchObject([{ actions: [{ x: 1700 }] }, ['Move', 'Move']]);
});

describe('a ball stays round', () => {
  const ball = prop('ball', 'ball', [500, 500]);
  const box = block('box', [600, 500], [40, 40]);
  const outline = () => shapeOf(objectOf('ball'), viewOfAssets(ASSETS)).outline;

  test.each([0, 1] as const)('when its size on axis %i is typed, while a box stretches', (axis) => {
    choose([ball, box], 'ball', 'box');
    setSize(axis, 100);
    expect(outline()).toEqual({ type: 'circle', radius: 50 });
    expect(objectOf('box')).toMatchObject({ scale: [1, 1].with(axis, 2.5) });
  });

  test('under a side handle', () => {
    choose([ball], 'ball');
    drag([526, 500], [566, 500]);
    expect(outline()).toEqual({ type: 'circle', radius: 40 });
  });

  test('in a group', () => {
    choose(groupOf('cart', [ball, box]), 'cart');
    setSize(0, 280);
    expect(outline()).toEqual({ type: 'circle', radius: 40 });
  });

  test('when flipped, at a size that rounds on a half', () => {
    choose([{ ...ball, scale: [-1, 1] }], 'ball');
    setSize(0, 42.5);
    expect(outline().type).toBe('circle');
  });

  test('and one that a file made oval can be made round', () => {
    choose([{ ...ball, scale: [2, 1] }], 'ball');
    setSize(1, 80);
    expect(outline()).toEqual({ type: 'circle', radius: 40 });
  });
});

test('each material swatch shows its name', () => {
  const markup = markupOf(createElement(MaterialChoice, { label: 'Material', value: 'ice', onChange() {} }));
  const words = markup.split(/<[^>]*>/).filter(Boolean);
  expect(words).toEqual(['Wood', 'Stone', 'Ice', 'Metal', 'Rubber', 'Cardboard', 'None']);
});

test('nothing above the bird picker changes as the queue grows', () => {
  const downToPicker = (birds: BirdKind[]) => {
    const markup = markupOf(createElement(BirdQueue, { sling: { ...createSlingshot('s', [0, 0]), birds } }));
    // A spoken label takes no room, and the one on the link to Game settings names the first bird.
    return /^.*aria-label="Add Red"/.exec(markup)![0].replace(/aria-label="Tune[^"]*"/, '');
  };
  expect(downToPicker(['red', 'bomb', 'blue'])).toBe(downToPicker([]));
});
