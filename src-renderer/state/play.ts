import { create } from 'zustand';

import { boundsOf, boundsOverlap } from '../../src-shared/math/bounds.ts';
import { sameData } from '../../src-shared/model/json.ts';
import type { BirdKind, Shot } from '../../src-shared/model/scene.ts';
import { EngineFailure } from '../../src-shared/sim/engine-failure.ts';
import { loadPhysics } from '../../src-shared/sim/run.ts';
import type { Aim } from '../../src-shared/sim/slingshot/ballistics.ts';
import type { Phase } from '../../src-shared/sim/state.ts';
import { PlaySession, type Result } from '../play/session.ts';
import type { Trail } from '../play/trails.ts';
import { editorAudience } from './audience.ts';
import { currentView, frameWorld, useCamera, visibleBounds, type View } from './camera.ts';
import { publishClock } from './clock.ts';
import { chooseTool } from './editor.ts';
import { cancelFeelPreview } from './feel-preview.ts';
import { requestFrame } from './frames.ts';
import { notify } from './notices.ts';
import { cancelWobblePreview } from './wobble-preview.ts';
import { currentLevel, levelSwitched, useWorkspace } from './workspace.ts';

export type Mode = 'edit' | 'play' | 'paused';

export const SPEEDS = [0.1, 0.25, 0.5, 1];

/** What the panels show of a run. It changes a few times a shot, never each frame. */
export interface Scoreboard {
  phase: Phase;
  score: number;
  birdsLeft: BirdKind[];
  pigsLeft: number;
  /** The bird whose ability a tap would use. */
  tappable: BirdKind | null;
  replaying: boolean;
  rewound: boolean;
  playedByHand: boolean;
  result: Result | null;
  /** By place in the level's list: those that just fired, and all that have. */
  litRules: number[];
  firedRules: number[];
}

export interface PlayState {
  mode: Mode;
  session: PlaySession | null;
  scoreboard: Scoreboard | null;
  /** One of `SPEEDS`. */
  speed: number;
  /** While the sling is drawn. */
  aim: Aim | null;
  /** The last run of this level that had shots. */
  lastRun: { shots: Shot[]; trails: Trail[] } | null;
}

export const usePlay = create<PlayState>(() => ({
  mode: 'edit',
  session: null,
  scoreboard: null,
  speed: 1,
  aim: null,
  lastRun: null,
}));

let cameraBeforePlay: View | null = null;

function scoreboardOf({
  run,
  tappable,
  replaying,
  rewound,
  playedByHand,
  result,
  ruleLights,
}: PlaySession): Scoreboard {
  const { phase, score, birdsLeft, pigsLeft } = run;
  const [litRules, firedRules] = [ruleLights.lit().map(({ rule }) => rule), ruleLights.firedBy(run.tick)];
  return {
    phase,
    score,
    birdsLeft,
    pigsLeft,
    tappable,
    replaying,
    rewound,
    playedByHand,
    result,
    litRules,
    firedRules,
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
  const { shots } = session.run;
  // A replay that was cut short must not shorten the list that it came from.
  const kept =
    !session.playedByHand && lastRun && shots.length < lastRun.shots.length ? lastRun.shots : shots;
  const { trails } = session;
  session.run.free();
  publishClock(null, true);
  usePlay.setState({
    session: null,
    scoreboard: null,
    aim: null,
    lastRun: shots.length > 0 ? { shots: kept, trails } : lastRun,
  });
}

/** Starts PLAY, or starts it over. Any shots are replayed first; the designer may then go on by hand. */
export async function startPlay(shots: Shot[] = []): Promise<void> {
  await loadPhysics();
  const level = currentLevel();
  if (!level) return;
  endSession();
  cancelWobblePreview();
  cancelFeelPreview();
  chooseTool('select');
  cameraBeforePlay ??= currentView();
  const session = new PlaySession(level, shots, editorAudience);
  session.speed = usePlay.getState().speed;
  usePlay.setState({ mode: 'play', session, scoreboard: scoreboardOf(session) });
}

/** Fits the level if the bird is out of view, since nothing could be fired. A replay keeps a close view. */
export async function startPlayByHand(): Promise<void> {
  await startPlay();
  const { session } = usePlay.getState();
  const sling = session?.run.blueprint.sling;
  if (sling?.birds.length && !boundsOverlap(boundsOf([sling.position]), visibleBounds()))
    frameWorld(session!.level.scene.size);
}

export async function replayLastShots(): Promise<void> {
  const { session, lastRun } = usePlay.getState();
  await startPlay(session?.playedByHand ? session.run.shots : (lastRun?.shots ?? session?.run.shots));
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

useWorkspace.subscribe((now, before) => {
  if (!levelSwitched(now, before)) return;
  cameraBeforePlay = null;
  stopPlay();
  usePlay.setState({ lastRun: null });
});
