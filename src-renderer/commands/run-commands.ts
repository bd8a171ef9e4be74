import {
  ArrowDownToLine,
  Eye,
  Gamepad2,
  History,
  Pause,
  Play,
  RotateCcw,
  Square,
  Camera,
  Rewind,
  SkipBack,
  SkipForward,
  Snail,
  StepBack,
  StepForward,
  Trophy,
} from 'lucide-react';
import { keepPoses } from '../actions/keep-poses.ts';
import { playPack } from '../actions/play-pack.tsx';
import { settleLevel, testWinnable } from '../analysis/gates.ts';
import { useAnalysis } from '../analysis/task.ts';
import {
  replayLastShots,
  seekMark,
  seekPlay,
  setSpeed,
  startPlay,
  startPlayByHand,
  stepPlay,
  stopPlay,
  togglePause,
  usePlay,
} from '../state/play.ts';
import { currentDocument } from '../state/workspace.ts';
import { commands, hasLevel, hasProject, isEditing, isRunning } from './command.ts';
import { dockTab } from './window-commands.ts';

const canAnalyse = (): boolean => hasLevel() && useAnalysis.getState().task === null;

function hasShotsToReplay(): boolean {
  const { lastRun, session } = usePlay.getState();
  return lastRun !== null || (session?.run.shots.length ?? 0) > 0;
}

/** These work on the authored level, so they leave PLAY first. */
function inEdit(run: () => Promise<void>): () => Promise<void> {
  return () => {
    if (isRunning()) stopPlay();
    return run();
  };
}

export const RUN_COMMANDS = commands({
  play: {
    label: 'PLAY',
    icon: Play,
    keys: ['Mod+Enter'],
    whileTyping: true,
    enabled: isEditing,
    run: startPlayByHand,
  },
  playPack: {
    label: 'Play pack',
    icon: Gamepad2,
    keys: ['Mod+Shift+E'],
    whileTyping: true,
    enabled: hasProject,
    run: playPack,
  },
  stop: {
    label: 'STOP',
    icon: Square,
    keys: ['Mod+Enter', 'Escape'],
    whileTyping: true,
    enabled: isRunning,
    run: stopPlay,
  },
  pause: {
    label: 'Pause',
    icon: Pause,
    keys: ['P'],
    enabled: isRunning,
    checked: () => usePlay.getState().mode === 'paused',
    run: togglePause,
  },
  step: {
    label: 'Step one tick',
    icon: StepForward,
    keys: ['.'],
    repeats: true,
    enabled: isRunning,
    run: stepPlay,
  },
  stepBack: {
    label: 'Step back one tick',
    icon: StepBack,
    keys: [','],
    repeats: true,
    enabled: isRunning,
    run: () => seekPlay(usePlay.getState().session!.run.tick - 1),
  },
  previousMoment: {
    label: 'Previous moment',
    icon: SkipBack,
    keys: ['['],
    enabled: isRunning,
    run: () => seekMark(-1),
  },
  nextMoment: {
    label: 'Next moment',
    icon: SkipForward,
    keys: [']'],
    enabled: isRunning,
    run: () => seekMark(1),
  },
  timeline: { label: 'Timeline', icon: Rewind, keys: ['Shift+T'], ...dockTab('timeline') },
  slowMotion: {
    label: 'Slow motion',
    icon: Snail,
    keys: ['L'],
    enabled: isRunning,
    checked: () => usePlay.getState().speed < 1,
    run: () => setSpeed(usePlay.getState().speed < 1 ? 1 : 0.25),
  },
  keepPoses: {
    label: 'Keep these poses',
    icon: Camera,
    keys: ['K'],
    enabled: () => usePlay.getState().mode === 'paused',
    run: keepPoses,
  },
  restart: {
    label: 'Play again',
    icon: RotateCcw,
    keys: ['Shift+R'],
    enabled: isRunning,
    run: startPlayByHand,
  },
  replay: {
    label: 'Replay the last shots',
    icon: History,
    keys: ['R'],
    enabled: hasShotsToReplay,
    run: replayLastShots,
  },

  settle: {
    label: 'Settle',
    icon: ArrowDownToLine,
    keys: ['Shift+S'],
    enabled: canAnalyse,
    run: inEdit(settleLevel),
  },
  testWinnable: {
    label: 'Test Winnable',
    icon: Trophy,
    keys: ['Shift+W'],
    enabled: canAnalyse,
    run: inEdit(testWinnable),
  },
  watchProof: {
    label: 'Watch the proof',
    icon: Eye,
    enabled: () => currentDocument()?.scene.proof !== undefined,
    run: () => startPlay(currentDocument()!.scene.proof!.shots),
  },
});
