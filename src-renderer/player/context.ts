import { createContext, use, useSyncExternalStore } from 'react';
import type { GameEpisode, GameLevel, GamePack } from '../../src-shared/game-pack.ts';
import type { Words } from '../../src-shared/words/words.ts';
import type { BrowserHistory } from './browser-history.ts';
import type { PlaytestLog } from './playtest/log.ts';
import { openStops, type Stop } from './progress/course.ts';
import type { Saved, Saves } from './progress/saves.ts';
import type { Speaker } from './sound/speaker.ts';
import type { Ending, MatchSetting } from './stage/match.ts';

export type Place =
  | { screen: 'title' | 'results' | 'finale' }
  /** `from` is the level that the player just left, which gets the focus. */
  | { screen: 'levels'; episode: GameEpisode; from?: Stop }
  | { screen: 'level'; stop: Stop; kind: MatchSetting['kind'] };

export interface GameOptions {
  pack: GamePack;
  /**
   * The designer's preview: every level and solution is unlocked, and progress is stored apart from an exported game's.
   */
  preview: boolean;
  isMotionReduced: () => boolean;
  /** Given only where the game is the whole page. Inside the editor it leaves the history alone. */
  history?: BrowserHistory;
  /** Called with the file of the level being played, or with null in the menus. */
  onLevel?: (file: string | null) => void;
  /** The game is part of another page, and takes keys only while the focus is in it. */
  isEmbedded?: boolean;
  /** Called when a player wins or loses. */
  onEnding?: (level: GameLevel, ending: Ending) => void;
  /** Called for Escape on the title screen. */
  onLeave?: () => void;
}

export interface Game extends GameOptions {
  course: Stop[];
  words: Words;
  saves: Saves;
  /** Given only in a playtest export. */
  playtest?: PlaytestLog | undefined;
  speaker: Speaker;
  /** The element that the game was mounted in. */
  host: HTMLElement;
  go: (place: Place) => void;
}

export const GameContext = createContext<Game | null>(null);

export function useGame(): Game {
  return use(GameContext)!;
}

/** Every text on a screen comes from here, by its key in `src-shared/words/texts.ts`. */
export function useWords(): Words {
  return useGame().words;
}

export function useSaved(): Saved {
  const { saves } = useGame();
  return useSyncExternalStore(saves.subscribe, saves.current);
}

export function openStopsOf({ course, preview, playtest, saves }: Omit<Game, 'go'>): Set<Stop> {
  return preview || playtest ? new Set(course) : openStops(course, saves.current().progress);
}

export function useOpenStops(): Set<Stop> {
  useSaved();
  return openStopsOf(useGame());
}
