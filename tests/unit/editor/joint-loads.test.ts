import { expect, test } from 'vitest';
import { jointsToLabel, loadText } from '../../../src-renderer/features/play/joint-loads.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { Run, withRun } from '../../../src-shared/sim/run.ts';
import { ball, hang } from '../../support/contraptions.ts';
import { levelOf } from '../../support/levels.ts';

/** Ropes that hold 1 kg, 2 kg and so on, after two seconds. The first can bear 50 N, and the second too little. */
function ropes(count: number) {
  const objects = Array.from({ length: count }, (_, index) => {
    const weight = ball(`weight${index}`, [200 + index * 100, 500], 20, { mass: index + 1 });
    return [weight, hang(`rope${index}`, weight, [weight.position[0], 300], { breaks_at: [50, 5][index] })];
  });
  return withRun(Run.start(blueprintOf(levelOf(objects.flat())), { loads: true }), (run) => {
    for (let tick = 0; tick < 120; tick++) run.step();
    return run.joints().map((view) => ({ view }));
  });
}

const labelled = (...given: Parameters<typeof jointsToLabel>) =>
  jointsToLabel(...given).map(({ view }) => view.spec.id);

test('a figure gives the load, any breaking load and the peak', () => {
  expect(ropes(3).map(({ view }) => loadText(view))).toEqual([
    expect.stringMatching(/^12 N of 50 N · peak 1\d N$/),
    expect.stringMatching(/^Broken · peak [\d.]+ N$/),
    expect.stringMatching(/^36 N · peak \d\d N$/),
  ]);
});

test('a few whole joints all get figures; of many, only those asked for and the most loaded', () => {
  expect(labelled(ropes(3), [], true)).toEqual(['rope2', 'rope0']);
  expect(labelled(ropes(9), ['rope1'], true)).toEqual(['rope1', 'rope8']);
  expect(labelled(ropes(3), ['rope0'], false)).toEqual(['rope0']);
});
