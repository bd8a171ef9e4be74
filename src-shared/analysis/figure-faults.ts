import { formatScore, formatScores } from '../model/format-score.ts';
import { counted, nounsOf } from '../model/nouns.ts';
import { plural } from '../model/problem.ts';
import type { Level, Proof } from '../model/scene.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import { highestScore, starsRise, typedStars } from './stars.ts';

/** A number stored in a scene (score, birds or stars) that disagrees with the replay of its proof. */
export interface FigureFault {
  /** A warning is for a mismatch that can arise normally: a proof from another release, or a lower-scoring win. */
  severity: 'error' | 'warning';
  message: string;
  /** What to do about it. */
  remedy: string;
}

type Win = Pick<Proof, 'shots' | 'score' | 'hash'>;

const REMEASURE = 'Run Test Winnable.';

function proofFaults(level: Level, win: Win): FigureFault[] {
  const { proof } = level.scene;
  const faults: FigureFault[] = [];
  if (proof!.score !== win.score) {
    faults.push({
      // The hash covers the score, so if the hashes match, the stored score itself must be wrong.
      severity: proof!.hash === win.hash ? 'error' : 'warning',
      message: `Its proof claims a score of ${formatScore(proof!.score)}, but the replay scores ${formatScore(win.score)}.`,
      remedy: REMEASURE,
    });
  }
  if (proof!.shots.length > win.shots.length) {
    faults.push({
      severity: 'warning',
      message: `Its proof lists ${plural(proof!.shots.length, 'shot')}, but wins with ${counted(win.shots.length, nounsOf(level).projectile)}.`,
      remedy: REMEASURE,
    });
  }
  return faults;
}

function starFaults(level: Level, { score }: Win): FigureFault[] {
  const { stars } = level.scene;
  if (!stars) return [];
  const typed = typedStars(level.scene) !== undefined;
  const most = Math.max(...stars);
  const faults: FigureFault[] = [];
  if (!starsRise(stars)) {
    faults.push({
      severity: typed ? 'error' : 'warning',
      message: `Its stars do not rise: they ask for ${formatScores(stars)}.`,
      remedy: typed ? 'Make each ask for more than the one before.' : REMEASURE,
    });
  } else if (typed && stars[1] === stars[2]) {
    faults.push({
      severity: 'warning',
      message: `Its stars do not rise from two to three: both ask for ${formatScore(most)}.`,
      remedy: 'Lower the score for two.',
    });
  }
  if (most > score) {
    const highest = highestScore(blueprintOf(level));
    const impossible = most > highest;
    const lower = impossible
      ? 'Lower them.'
      : 'Lower them, or score that much in PLAY and keep it as the proof.';
    faults.push({
      severity: typed || impossible ? 'error' : 'warning',
      message: impossible
        ? `Its stars cannot be reached: three ask for ${formatScore(most)}, the replay scores ${formatScore(score)}, and no game scores over ${formatScore(highest)}.`
        : `Its stars may be out of reach: three ask for ${formatScore(most)}, and the replay scores ${formatScore(score)}.`,
      remedy: typed ? lower : REMEASURE,
    });
  }
  return faults;
}

/** Checks a level's score, birds and stars against `win`, the replay of its proof. */
export function figureFaults(level: Level, win: Win): FigureFault[] {
  return [...proofFaults(level, win), ...starFaults(level, win)];
}

export function describeFault({ message, remedy }: FigureFault): string {
  return `${message} ${remedy}`;
}
