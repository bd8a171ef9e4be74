import { boundsOf, boundsOverlap } from '../../../src-shared/math/bounds.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import type { Order, Shot } from '../../../src-shared/model/scene.ts';
import { EngineFailure } from '../../../src-shared/sim/engine-failure.ts';
import { hasWrittenGoals } from '../../../src-shared/sim/goals/spec.ts';
import { loadPhysics } from '../../../src-shared/sim/run.ts';
import { PlaySession } from '../../drawing/runs/session.ts';
import { isRunning } from '../../editor/commands/command.ts';
import { currentLevel, levelSwitched, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay, type Scoreboard } from '../../editor/play-state.ts';
import { currentView, frameWorld, useCamera, visibleBounds, type View } from '../../editor/stage/camera.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import { cancelWobblePreview } from '../../editor/stage/wobble-preview.ts';
import { chooseTool } from '../../editor/tools/tool-state.ts';
import type { Dispose } from '../../ui/dispose.ts';
import { notify } from '../../ui/notices.ts';
import { cancelFeelPreview, editorFeelContext } from '../feel/index.ts';
import { publishClock } from './clock.ts';

let cameraBeforePlay: View | null = null;

function scoreboardOf({
  run,
  tappable,
  replaying,
  rewound,
  playedByHand,
  result,
  ruleLights,
  messages,
}: PlaySession): Scoreboard {
  const { phase, score, birdsLeft, pigsLeft } = run;
  const [litRules, firedRules] = [ruleLights.lit().map(({ rule }) => rule), ruleLights.firedBy(run.tick)];
  return {
    phase,
    score,
    birdsLeft,
    pigsLeft,
    goals: hasWrittenGoals(run.blueprint.goals) ? run.goals() : [],
    tappable,
    awaitsOrders: phase === 'free' && run.blueprint.sling !== null && run.mayWinByOrders,
    replaying,
    rewound,
    playedByHand,
    result,
    litRules,
    firedRules,
    messages: messages.shown,
  };
}

/** Acts on the session, if there is one, and tells the panels and the stage. */
export function withSession(act: (session: PlaySession) => void): void {
  const { session, scoreboard, mode } = usePlay.getState();
  if (!session) return;
  try {
    act(session);
  } catch (error) {
    if (!(error instanceof EngineFailure)) throw error;
    stopPlay();
    return notify(`PLAY stopped. ${error.message}`, 'error');
  }
  const latest = scoreboardOf(session);
  if (!sameData(latest, scoreboard)) usePlay.setState({ scoreboard: latest });
  publishClock(session, mode === 'paused');
  requestFrame();
}

function endSession(): void {
  const { session, lastRun } = usePlay.getState();
  if (!session) return;
  const played = { shots: session.run.shots, orders: session.run.orders };
  const countOf = ({ shots, orders }: typeof played): number => shots.length + orders.length;
  // If a replay was stopped early, keep the full lists that it came from.
  const kept = !session.playedByHand && lastRun && countOf(played) < countOf(lastRun) ? lastRun : played;
  const { trails } = session;
  session.run.free();
  publishClock(null, true);
  usePlay.setState({
    session: null,
    scoreboard: null,
    aim: null,
    lastRun: countOf(played) > 0 ? { ...kept, trails } : lastRun,
  });
}

/** Starts PLAY, or starts it over. Any shots and orders are replayed first; the designer may then go on by hand. */
export async function startPlay(shots: Shot[] = [], orders: Order[] = []): Promise<void> {
  await loadPhysics();
  const level = currentLevel();
  if (!level) return;
  endSession();
  cancelWobblePreview();
  cancelFeelPreview();
  chooseTool('select');
  cameraBeforePlay ??= currentView();
  const session = new PlaySession(level, shots, editorFeelContext, { loads: true, orders });
  session.speed = usePlay.getState().speed;
  usePlay.setState({ mode: 'play', session, scoreboard: scoreboardOf(session) });
}

/** Starts PLAY, and fits the level to the view if the slingshot is off screen. A replay keeps the current view. */
export async function startPlayByHand(): Promise<void> {
  await startPlay();
  const { session } = usePlay.getState();
  const sling = session?.run.blueprint.sling;
  if (sling?.birds.length && !boundsOverlap(boundsOf([sling.position]), visibleBounds()))
    frameWorld(session!.level.scene.size);
}

export async function replayLastShots(): Promise<void> {
  const { session, lastRun } = usePlay.getState();
  const played = session?.playedByHand ? session.run : (lastRun ?? session?.run);
  await startPlay(played?.shots, played?.orders);
}

export function stopPlay(): void {
  endSession();
  if (cameraBeforePlay) useCamera.setState(cameraBeforePlay);
  cameraBeforePlay = null;
  usePlay.setState({ mode: 'edit', speed: 1 });
  chooseTool('select');
}

export function togglePause(): void {
  usePlay.setState(({ mode }) => ({ mode: mode === 'edit' ? mode : mode === 'play' ? 'paused' : 'play' }));
  publishClock(usePlay.getState().session, true);
}

export function stepPlay(): void {
  if (usePlay.getState().mode === 'play') togglePause();
  withSession((session) => session.stepOnce());
}

/** Pauses, and goes to a tick that the run has already reached. */
export function seekPlay(tick: number): void {
  usePlay.setState({ mode: 'paused', aim: null });
  withSession((session) => session.seek(tick));
}

/** To the nearest mark on the timeline in that direction, or to its end. */
export function seekMark(way: 1 | -1): void {
  const { run, marks, recording } = usePlay.getState().session!;
  const ahead = marks.map(({ tick }) => tick).filter((tick) => (tick - run.tick) * way > 0);
  seekPlay(way > 0 ? Math.min(recording.end, ...ahead) : Math.max(0, ...ahead));
}

export function setSpeed(speed: number): void {
  usePlay.setState({ speed });
  withSession((session) => (session.speed = speed));
}

export function stopPlayOnLevelSwitch(): Dispose {
  return useWorkspace.subscribe((now, before) => {
    if (!levelSwitched(now, before)) return;
    cameraBeforePlay = null;
    stopPlay();
    usePlay.setState({ lastRun: null });
  });
}

/** Wraps a command that works on the authored level, so that it leaves PLAY first. */
export function inEdit(run: () => Promise<void>): () => Promise<void> {
  return () => {
    if (isRunning()) stopPlay();
    return run();
  };
}
