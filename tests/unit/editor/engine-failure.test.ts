import { afterEach, beforeEach, expect, test } from 'vitest';
import { usePlay } from '../../../src-renderer/editor/play-state.ts';
import { startPlay, withSession } from '../../../src-renderer/features/play/play.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { playShots } from '../../../src-shared/sim/slingshot/shot-player.ts';
import { caseLevel, caseShots } from '../../support/case-files.ts';
import { provokePanics } from '../../support/engine-panic.ts';
import { play, start, work } from '../../support/runs.ts';
import { bytes, lastNotice, open } from './workbench.ts';

const level = caseLevel('engine-panic');
const shots = caseShots('engine-panic');
const IN_WORDS =
  /The physics engine failed 0\.98 s into the run \(RuntimeError: unreachable\).*level is unchanged/;

let mend: () => void;
beforeEach(() => void (mend = provokePanics()));
afterEach(() => mend());

test('a failed run reports its first error whatever is asked of it, and the next run is sound', () => {
  const run = start(level);
  const uses = [
    () => playShots(run, shots),
    () => run.step(),
    () => run.hash(),
    () => run.clone(),
    () => run.contacts(),
  ];
  for (const use of uses) expect(use).toThrow(IN_WORDS);
  run.free();
  mend();
  const expected = play(level, shots).hash;

  mend = provokePanics();
  for (let failures = 0; failures < 20; failures++) expect(() => play(level, shots)).toThrow(IN_WORDS);
  mend();
  expect(play(level, shots).hash).toBe(expected);
});

test('a job that fails says why, and its worker takes the next', async () => {
  const replay = () => work.pool.run('replay', { blueprint: blueprintOf(level), shots });
  await expect(replay()).rejects.toThrow(IN_WORDS);
  mend();
  expect(await replay()).toMatchObject({ pigsLeft: 1 });
});

test('PLAY stops and says why, with the level as it was, and plays again', async () => {
  open(level);
  const before = bytes();
  const playOn = async () => {
    await startPlay(shots);
    for (let tick = 0; tick < 90; tick++) withSession((session) => session.stepOnce());
  };
  await playOn();
  expect([usePlay.getState().mode, lastNotice(), bytes()]).toEqual([
    'edit',
    expect.stringMatching(IN_WORDS),
    before,
  ]);
  mend();
  await playOn();
  expect(usePlay.getState().session?.run.tick).toBe(90);
});
