import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { Address } from './browser-history.ts';
import { openStopsOf, type Game, type Place } from './context.ts';
import { placeAt, TITLE, trailTo } from './places.ts';

interface Visit {
  place: Place;
  /** Counts the moves, so that going to the same level again can start it afresh. */
  visit: number;
}

/** The screen that is shown. Where the game has the browser's history, Back, Forward and a reload move through it. */
export function usePlace(game: Omit<Game, 'go'>): Visit & Pick<Game, 'go'> {
  const { history, course } = game;
  const find = (address: Address, left: Place): Place => placeAt(address, course, openStopsOf(game), left);
  const [{ place, visit }, setVisit] = useState((): Visit => ({
    place: history ? find(history.trail.at(-1)!, TITLE) : TITLE,
    visit: 0,
  }));
  const go = useCallback((next: Place) => setVisit((last) => ({ place: next, visit: last.visit + 1 })), []);
  const arrive = useEffectEvent(() => {
    const address = history?.arrive();
    if (address) go(find(address, place));
  });

  useEffect(() => history?.show(trailTo(place)), [history, place]);
  useEffect(() => {
    addEventListener('popstate', arrive);
    return () => removeEventListener('popstate', arrive);
  }, []);
  return { place, visit, go };
}
