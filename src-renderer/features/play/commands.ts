import {
  Camera,
  Gauge,
  History,
  Pause,
  Play,
  Rewind,
  RotateCcw,
  SkipBack,
  SkipForward,
  Snail,
  Square,
  StepBack,
  StepForward,
} from 'lucide-react';
import { commands, dockTab, isEditing, isRunning } from '../../editor/commands/command.ts';
import { usePlay } from '../../editor/play-state.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import { useJointLoads } from './joint-loads.ts';
import { keepPoses } from './keep-poses.ts';
import {
  replayLastShots,
  seekMark,
  seekPlay,
  setSpeed,
  startPlayByHand,
  stepPlay,
  stopPlay,
  togglePause,
} from './play.ts';

function hasShotsToReplay(): boolean {
  const { lastRun, session } = usePlay.getState();
  return lastRun !== null || (session !== null && session.run.shotsFired + session.run.orders.length > 0);
}

export const PLAY_COMMANDS = commands({
  play: {
    label: 'PLAY',
    icon: Play,
    keys: ['Mod+Enter'],
    whileTyping: true,
    finishesDrawing: true,
    enabled: isEditing,
    run: startPlayByHand,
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
  jointLoads: {
    label: 'Joint loads in PLAY',
    icon: Gauge,
    checked: () => useJointLoads.getState().shown,
    run() {
      useJointLoads.setState(({ shown }) => ({ shown: !shown }));
      requestFrame();
    },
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
});
