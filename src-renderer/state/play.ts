import { create } from 'zustand';
import type { Attempt } from '../../src-shared/analysis/jobs/play.ts';
import { sameData } from '../../src-shared/model/json.ts';
import type { BirdKind, Shot } from '../../src-shared/model/scene.ts';
import { loadPhysics } from '../../src-shared/sim/run.ts';
import type { Aim } from '../../src-shared/sim/slingshot/ballistics.ts';
import type { Phase } from '../../src-shared/sim/state.ts';
import { PlaySession, type Trail } from '../play/session.ts';
import { currentView, useCamera, type View } from './camera.ts';
import { chooseTool } from './editor.ts';
import { requestFrame } from './frames.ts';
import { cancelWobblePreview } from './wobble-preview.ts';
import { currentLevel, useWorkspace } from './workspace.ts';

export type Mode = 'edit' | 'play' | 'paused';

/** What the panels show of a run. It changes a few times a shot, never each frame. */
export interface Scoreboard {
  phase: Phase;
  score: number;
  birdsLeft: BirdKind[];
  pigsLeft: number;
  /** The bird whose ability a tap would use. */
  tappable: BirdKind | null;
  replaying: boolean;
  playedByHand: boolean;
  result: Attempt | null;
}

export interface PlayState {
  mode: Mode;
  session: PlaySession | null;
  scoreboard: Scoreboard | null;
  /** While the sling is drawn. */
  aim: Aim | null;
  /** The last run of this level that had shots. */
  lastRun: { shots: Shot[]; trails: Trail[] } | null;
}

export const usePlay = create<PlayState>(() => ({
  mode: 'edit',
  session: null,
  scoreboard: null,
  aim: null,
  lastRun: null,
}));

let cameraBeforePlay: View | null = null;

function scoreboardOf({ run, replaying, playedByHand, result }: PlaySession): Scoreboard {
  const { phase, score, birdsLeft, pigsLeft, blueprint } = run;
  const inFlight = blueprint.sling?.birds.at(-birdsLeft.length - 1);
  const tappable = run.canUseAbility && !replaying ? (inFlight ?? null) : null;
  return { phase, score, birdsLeft, pigsLeft, tappable, replaying, playedByHand, result };
}

/** Acts on the session, if there is one, and tells the panels and the stage. */
export function withSession(act: (session: PlaySession) => void): void {
  const { session, scoreboard } = usePlay.getState();
  if (!session) return;
  act(session);
  const latest = scoreboardOf(session);
  if (!sameData(latest, scoreboard)) usePlay.setState({ scoreboard: latest });
  requestFrame();
}

function endSession(): void {
  const { session, lastRun } = usePlay.getState();
  if (!session) return;
  const { shots } = session.run;
  // A replay that was cut short must not shorten the list that it came from.
  const kept =
    !session.playedByHand && lastRun && shots.length < lastRun.shots.length ? lastRun.shots : shots;
  session.run.free();
  usePlay.setState({
    session: null,
    scoreboard: null,
    aim: null,
    lastRun: shots.length > 0 ? { shots: kept, trails: session.trails } : lastRun,
  });
}

/** Starts PLAY, or starts it over. Any shots are replayed first; the designer may then go on by hand. */
export async function startPlay(shots: Shot[] = []): Promise<void> {
  await loadPhysics();
  const level = currentLevel();
  if (!level) return;
  endSession();
  cancelWobblePreview();
  chooseTool('select');
  cameraBeforePlay ??= currentView();
  const session = new PlaySession(level, shots);
  usePlay.setState({ mode: 'play', session, scoreboard: scoreboardOf(session) });
}

export async function replayLastShots(): Promise<void> {
  const { session, lastRun } = usePlay.getState();
  await startPlay(session?.playedByHand ? session.run.shots : (lastRun?.shots ?? session?.run.shots));
}

export function stopPlay(): void {
  endSession();
  if (cameraBeforePlay) useCamera.setState(cameraBeforePlay);
  cameraBeforePlay = null;
  usePlay.setState({ mode: 'edit' });
  chooseTool('select');
}

export function togglePause(): void {
  usePlay.setState(({ mode }) => ({ mode: mode === 'edit' ? mode : mode === 'play' ? 'paused' : 'play' }));
}

export function stepPlay(): void {
  if (usePlay.getState().mode === 'play') togglePause();
  withSession((session) => session.stepOnce());
}

useWorkspace.subscribe((now, before) => {
  if (now.currentFile === before.currentFile && now.project?.root === before.project?.root) return;
  cameraBeforePlay = null;
  stopPlay();
  usePlay.setState({ lastRun: null });
});
