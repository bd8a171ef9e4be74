import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import type { Probe, ProbeInput } from '../../../src-shared/analysis/jobs/probe.ts';
import { withPause } from '../../../src-shared/analysis/pauses.ts';
import { bestWinningShots, type ShotGrid } from '../../../src-shared/analysis/shot-map.ts';
import { round3 } from '../../../src-shared/math/scalar.ts';
import type { Level, Shot } from '../../../src-shared/model/scene.ts';
import type { Bird } from '../../../src-shared/model/tuning.ts';
import { toSeconds } from '../../../src-shared/sim/constants.ts';

/** The map of one bird, at one moment of one state of a level. */
export interface Chart extends Omit<ProbeInput, 'aim'> {
  /** The fingerprint of the level that it maps. */
  fingerprint: string;
  grid: ShotGrid;
  bird: Bird;
  /** How many birds went before it. */
  fired: number;
  tick: number;
  /** It grows as shots are tried. */
  found: (Probe | undefined)[];
}

/** The shot maps made so far, whose wins the bot starts from. */
export const charts = new Map<string, Chart>();

/** The best games that the maps of this level have won so far, each with the shots that led up to its map. */
export function mappedWinsOf(level: Level): Shot[][] {
  const fingerprint = fingerprintOf(level);
  return [...charts.values()]
    .filter((chart) => chart.fingerprint === fingerprint)
    .flatMap(({ grid, found, from }) => {
      const { shots, tick, phaseSince } = from?.state ?? { shots: [], tick: 0, phaseSince: 0 };
      const wait = round3(toSeconds(tick - phaseSince));
      return bestWinningShots(grid, found).map((shot) => [...shots, withPause(shot, wait)]);
    });
}
