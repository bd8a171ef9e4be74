import { expect, test } from 'vitest';
import { outlineSize } from '../../../src-shared/math/outline.ts';
import { assetOutline, BUILT_IN_PROPS } from '../../../src-shared/model/objects/prop.ts';
import { withRun } from '../../../src-shared/sim/run.ts';
import { ASSETS, ground, GROUND_Y, levelOf, prop } from '../../support/levels.ts';
import { start } from '../../support/runs.ts';

const sizeOf = (name: string) => outlineSize(assetOutline(ASSETS[`${BUILT_IN_PROPS}${name}.prop`]!));

function speedAtStart(left: string, right: string, x: number) {
  const [a, b] = [sizeOf(left), sizeOf(right)];
  const pair = [
    prop('left', left, [x, GROUND_Y - a[1] / 2]),
    prop('right', right, [x + (a[0] + b[0]) / 2, GROUND_Y - b[1] / 2]),
  ];
  return withRun(start(levelOf([ground(), ...pair])), (run) => {
    run.step();
    run.step();
    return run.topSpeed;
  });
}

test('props that are snapped edge to edge neither spring apart nor sink', () => {
  const names = ['arch', 'battlement', 'bench', 'chair', 'column', 'pot', 'wedge', 'box'];
  const restless = [400, 1340, 1817].flatMap((x) =>
    names.flatMap((left) =>
      names.flatMap((right) => (speedAtStart(left, right, x) > 15 ? `${left}, ${right} at ${x}` : [])),
    ),
  );
  expect(restless).toEqual([]);
});
