import { afterEach, expect, test } from 'vitest';
import { viewFeel } from '../../../src-main/project/feel-files.ts';
import { liveGoals } from '../../../src-renderer/drawing/runs/live-goals.ts';
import type { PlaySession } from '../../../src-renderer/drawing/runs/session.ts';
import { subjectFinder } from '../../../src-renderer/drawing/runs/subjects.ts';
import { usePlay } from '../../../src-renderer/editor/play-state.ts';
import { keepPoses } from '../../../src-renderer/features/play/keep-poses.ts';
import { startPlay, stopPlay } from '../../../src-renderer/features/play/play.ts';
import { failedGoalText } from '../../../src-renderer/features/results/failed-goal.ts';
import { callFor } from '../../../src-shared/feel/game-cues.ts';
import type { Goal, Level } from '../../../src-shared/model/scene.ts';
import { bodiesById } from '../../../src-shared/sim/run.ts';
import { rule } from '../../support/behaviours.ts';
import { scratchFolder } from '../../support/files.ts';
import { withObject, withScene } from '../../support/levels.ts';
import { COLLECT, DELIVER, DESTROY, PROTECT, temple } from './temple.ts';
import { now, open } from './workbench.ts';

afterEach(stopPlay);

const removing = (object: string, goals: Goal[]) =>
  withScene(temple(goals), { rules: [rule({ on: 'timer', seconds: 0.1 }, [{ do: 'remove', object }])] });

function step(session: PlaySession, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) session.stepOnce();
}

async function played(level: Level) {
  open(level);
  await startPlay();
  const session = usePlay.getState().session!;
  step(session, 12);
  return session;
}

const badges = (session: PlaySession) =>
  liveGoals(session, bodiesById(session.run.blueprint, session.bodies()), new Map()).map(({ members }) =>
    members.map(({ state }) => state),
  );

test('badges show what counts, leave with what has gone, and are absent with only the usual goal', async () => {
  expect(badges(await played(temple([])))).toEqual([]);
  const level = withObject(removing('gate', [DELIVER, DESTROY, PROTECT]), 'idol1', { position: [1750, 980] });
  const session = await played(level);
  expect(badges(session)).toEqual([['open', 'counted', 'open'], ['counted'], ['open']]);
  expect(session.marks).toContainEqual(expect.objectContaining({ kind: 'goal', label: 'Goal 2: 1 of 1' }));
  step(session, 80);
  expect(badges(session)[1]).toEqual([]);
  session.seek(0);
  expect(badges(session)[1]).toEqual(['open']);
});

test.each([
  ['vase', '“Protect Vase” failed. Vase was destroyed.'],
  ['idols', '“Deliver Idols to Pit” failed. 3 × Idol were destroyed before being delivered.'],
])('losing %s is explained by its goal', async (id, expected) => {
  const { result, level } = await played(removing(id, [DELIVER, PROTECT]));
  expect(failedGoalText(result!.failed!, level)).toBe(expected);
});

test('Keep poses takes what was destroyed out of its goal', async () => {
  await played(removing('coin1', [COLLECT]));
  keepPoses();
  expect(now().scene.goals).toEqual([{ ...COLLECT, objects: ['coin0', 'coin2'] }]);
});

test('a collected thing plays its own recipe with its points, whatever it is', async () => {
  const { builtIn, settings } = await viewFeel(scratchFolder());
  const { level, run } = await played(temple());
  const find = subjectFinder(level, { bodies: run.bodies(), stickmen: [], joints: [] });
  for (const id of ['coin0', 'pig']) {
    const call = callFor(
      { type: 'destroyed', by: 'collected', id, tick: 0, point: [0, 0], points: 50 },
      find,
      settings,
      [0, 0],
    );
    expect(call).toMatchObject({ recipe: 'collect', cue: { points: 50 } });
  }
  expect(builtIn['collect']!.steps.map(({ type }) => type)).toContain('score');
});
