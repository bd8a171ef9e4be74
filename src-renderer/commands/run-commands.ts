import {
  ArrowDownToLine,
  Eye,
  History,
  Pause,
  Play,
  RotateCcw,
  Square,
  StepForward,
  Trophy,
} from 'lucide-react';
import { settleLevel, testWinnable, useAnalysis } from '../state/analysis.ts';
import { replayLastShots, startPlay, stepPlay, stopPlay, togglePause, usePlay } from '../state/play.ts';
import { currentDocument } from '../state/workspace.ts';
import { commands, hasLevel, isEditing, isRunning } from './command.ts';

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
    run: () => startPlay(),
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
  restart: {
    label: 'Play again',
    icon: RotateCcw,
    keys: ['Shift+R'],
    enabled: isRunning,
    run: () => startPlay(),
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
