import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_MARKS, withMarks, type Mark } from '../../../src-renderer/drawing/runs/marks.ts';
import { KEYFRAME_LIMITS, Recording } from '../../../src-renderer/drawing/runs/recording.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import type { RunEvent } from '../../../src-shared/sim/events.ts';
import { ground, hut, levelOf, sling } from '../../support/levels.ts';
import { simulate } from '../../support/runs.ts';
import { man, walkTo } from '../../support/behaviours.ts';

const level = levelOf([ground(), sling(['chuck', 'red']), ...hut(), man(900, [walkTo(1300)])]);

/** A shot, a tap and an order, each given by hand. Returns the hash after every tick. */
function playByHand(recording: Recording) {
  const hashes = [recording.run.hash()];
  while (recording.run.tick < 200) {
    const { tick } = recording.run;
    if (tick === 30) recording.branch((run) => run.launch({ angle: 14, power: 1 }));
    if (tick === 47) recording.branch((run) => run.useAbility());
    if (tick === 60) recording.order('man', { do: 'run_to', x: 500, ticks: 0, spot: null, text: '' });
    recording.step();
    hashes.push(recording.run.hash());
  }
  return hashes;
}

describe('a recording', () => {
  it('gives back any tick exactly, in any order', () => {
    const recording = new Recording(blueprintOf(level), []);
    const hashes = playByHand(recording);
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 200 }), (tick) => {
        recording.seek(tick);
        expect([recording.run.tick, recording.run.hash(), recording.end]).toEqual([tick, hashes[tick], 200]);
      }),
      { numRuns: 40, examples: [[30], [31], [47], [48], [60], [61], [0], [200]] },
    );
    recording.run.free();
  });

  it('forgets the future when the designer plays on differently, and its shots then replay the new run', () => {
    const recording = new Recording(blueprintOf(level), []);
    playByHand(recording);
    recording.seek(20);
    recording.branch((run) => run.launch({ angle: 40, power: 0.7 }));
    expect(recording.end).toBe(20);
    while (recording.run.tick < 120) recording.step();
    expect(recording.run.ordered).toBe(false);
    expect(recording.run.hash()).toBe(simulate(level, 2, recording.run.shots).hash);
    recording.run.free();
  });

  it('stops growing, however long the run', () => {
    const recording = new Recording(blueprintOf(levelOf([ground(), ...hut()])), []);
    while (recording.run.tick < 60) recording.step();
    const keyframeBytes = recording.bytes / 2;
    let most = 0;
    while (recording.run.tick < 60 * 60 * 5) {
      recording.step();
      if (recording.run.tick % 30 === 0) most = Math.max(most, recording.bytes);
    }
    expect(most).toBeLessThan(keyframeBytes * KEYFRAME_LIMITS.count);
    recording.seek(7);
    expect(recording.run.tick).toBe(7);
    recording.run.free();
  });
});

it('the timeline keeps a bounded number of marks, and drops hits before shots', () => {
  const level = levelOf([]);
  let marks: Mark[] = withMarks([], [{ type: 'launched', tick: 0, id: 'bird#1' }], level);
  for (let tick = 1; tick < 10_000; tick++)
    marks = withMarks(marks, [{ type: 'hit', tick, speed: 900 } as RunEvent], level);
  expect(marks).toHaveLength(MAX_MARKS);
  expect(marks[0]!.kind).toBe('shot');
});
