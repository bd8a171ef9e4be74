import type { GameEpisode } from '../../src-shared/game-pack.ts';
import type { Address } from './browser-history.ts';
import type { Place } from './context.ts';
import type { Stop } from './progress/course.ts';

export const TITLE: Place = { screen: 'title' };

const episodeAddress = ({ levels }: GameEpisode): Address => ['levels', levels[0]!.key];

/** The screens that Back leads through, from the title to this place. */
export function trailTo(place: Place): Address[] {
  switch (place.screen) {
    case 'title':
      return [['title']];
    case 'results':
    case 'finale':
      return [['title'], [place.screen]];
    case 'levels':
      return [['title'], episodeAddress(place.episode)];
    case 'level':
      return [['title'], episodeAddress(place.stop.episode), ['level', place.stop.level.key]];
  }
}

/** A level that has since been locked gives its list, and one that the game no longer has gives the title. */
export function placeAt([screen, key]: Address, course: Stop[], open: Set<Stop>, left: Place): Place {
  if (screen === 'results' || screen === 'finale') return { screen };
  const stop = course.find(({ level }) => level.key === key);
  if (!stop) return TITLE;
  if (screen === 'level' && open.has(stop)) return { screen, stop, kind: 'first' };
  const from = left.screen === 'level' && left.stop.episode === stop.episode ? left.stop : undefined;
  return { screen: 'levels', episode: stop.episode, from };
}
