import { counted } from '../model/nouns.ts';
import type { Nouns, Shot } from '../model/scene.ts';
import { percent, type Caution } from './difficulty.ts';
import { TIMING_ERROR } from './bot/aiming-error.ts';
import { pauseFault } from './pauses.ts';
import type { Solved } from './solve.ts';
import type { TimingWindow } from './timing.ts';

export interface WinNote extends Caution {
  /** The shots that demonstrate the note, unless those are the proof's. */
  shots?: Shot[];
}

function timingNote(windows: TimingWindow[], shots: Shot[]): WinNote {
  const serious = windows.some(({ seconds }) => seconds < 2 * TIMING_ERROR);
  const sentences = windows.map(({ shot, seconds }) => {
    const which = shots.length > 1 ? `Shot ${shot + 1}` : 'The shot';
    return `${which} must be fired within a window of ${seconds.toFixed(seconds < 1 ? 2 : 1)} s.`;
  });
  const advice = serious ? ['Few players are that exact. Slow what moves, or leave a wider gap.'] : [];
  return { title: 'This win needs timing', advice: [...sentences, ...advice].join(' '), serious };
}

/** Notes for the designer on what else Test Winnable found, besides the proof and its metrics. */
export function notesOn(
  { proof, timing, losingPauses, luckyWin, better }: Solved,
  { projectile }: Nouns,
): WinNote[] {
  const notes: WinNote[] = timing ? [timingNote(timing, proof.shots)] : [];
  if (losingPauses) {
    notes.push({
      title: 'The pause matters',
      advice: `This win ${pauseFault(losingPauses)}`,
      serious: true,
      shots: losingPauses,
    });
  }
  if (better) {
    const { shots } = better.proof;
    const anyPause = losingPauses && !better.losingPauses ? ' wins with any pause,' : '';
    notes.push({
      title: 'The bot has a better win than yours',
      advice: `It takes ${counted(shots.length, projectile)},${anyPause} and survives a little aiming error ${percent(better.forgiveness)} of the time.`,
      serious: false,
      shots,
    });
  } else if (luckyWin) {
    notes.push({
      title: `A lucky player needs only ${counted(luckyWin.shots.length, projectile)}`,
      advice: 'That win is too hard to repeat to be the proof.',
      serious: false,
      shots: luckyWin.shots,
    });
  }
  return notes;
}
