import { missingForGame } from '../../../src-shared/analysis/proof.ts';
import type { GameEpisode, GameLevel, GamePack } from '../../../src-shared/game-pack.ts';
import { slingshotOf } from '../../../src-shared/model/scene.ts';
import { entriesIn, NO_TUNING, type Bird } from '../../../src-shared/model/tuning.ts';
import { recordOf, type Progress } from './progress.ts';

/** A level's position in the pack. */
export interface Stop {
  level: GameLevel;
  episode: GameEpisode;
  /** From 1, within its episode. */
  number: number;
  /** False for a scene with no way to win. */
  isGame: boolean;
}

/** Every level, in playing order. */
export function courseOf({ episodes }: Pick<GamePack, 'episodes'>): Stop[] {
  return episodes.flatMap((episode) =>
    episode.levels.map((level, index) => ({
      level,
      episode,
      number: index + 1,
      isGame: missingForGame(level) === null,
    })),
  );
}

/**
 * A level unlocks when the one before it is won, and stays unlocked once played. Only a level with a proof blocks the
 * next, since any other may be impossible.
 */
export function openStops(course: Stop[], progress: Progress): Set<Stop> {
  const open = new Set<Stop>();
  let reached = true;
  for (const stop of course) {
    const { stars, tries } = recordOf(progress, stop.level.key);
    if (reached || tries > 0) open.add(stop);
    const holdsBack = stop.isGame && stop.level.scene.proof !== undefined;
    reached = stars > 0 || (!holdsBack && open.has(stop));
  }
  return open;
}

export function isDone({ level, isGame }: Stop, progress: Progress): boolean {
  const { stars, tries } = recordOf(progress, level.key);
  return (isGame ? stars : tries) > 0;
}

export function birdsIn(stops: Stop[]): Bird[] {
  const used = new Set(stops.flatMap(({ level }) => slingshotOf(level.scene)?.birds ?? []));
  return entriesIn(stops[0]?.level.tuning ?? NO_TUNING, 'birds').filter(({ id }) => used.has(id));
}

/** The level to picture for an episode: the middle one that is a game, since other scenes may be nearly empty. */
export function coverOf(stops: Stop[]): Stop {
  const games = stops.filter(({ isGame }) => isGame);
  const shown = games.length > 0 ? games : stops;
  return shown[Math.floor(shown.length / 2)]!;
}

export function starsIn(stops: Stop[], progress: Progress): { earned: number; of: number } {
  const games = stops.filter(({ isGame }) => isGame);
  const earned = games.reduce((sum, { level }) => sum + recordOf(progress, level.key).stars, 0);
  return { earned, of: games.length * 3 };
}
