import type { MappedWins } from '../../src-shared/analysis/bot/prover.ts';
import type { Caution } from '../../src-shared/analysis/difficulty.ts';
import type { Work } from '../../src-shared/analysis/pool.ts';
import { missingForGame } from '../../src-shared/analysis/proof.ts';
import { mapOneShotWins, MAX_MAPPED_OBJECTS } from '../../src-shared/analysis/shot-map.ts';
import type { Solved } from '../../src-shared/analysis/solve.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import type { Report } from './command.ts';

/** Mapping takes longer than all the rest, so it is skipped once the bot has a repeatable one-bird win. */
export function firstShotMap(level: Level, work: Work): MappedWins {
  const mappable = !missingForGame(level) && level.scene.objects.length <= MAX_MAPPED_OBJECTS;
  return (best) => (mappable && best?.shots.length !== 1 ? mapOneShotWins(blueprintOf(level), work) : []);
}

export function notesJson({ proof, losingPauses, timing, luckyWin }: Solved): Report['json'] {
  return {
    losing_pauses: losingPauses ?? null,
    timing: timing ?? [],
    fewest_birds: (luckyWin ?? proof).shots.length,
  };
}

export function noteLines(notes: Caution[]): string[] {
  return notes.map(({ title, advice }) => `${title}. ${advice}`);
}
