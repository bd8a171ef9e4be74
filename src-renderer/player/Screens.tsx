import { useEffect, useMemo, type ReactElement } from 'react';
import type { GameEpisode } from '../../src-shared/game-pack.ts';
import { GameContext, type Game, type Place } from './context.ts';
import { FinaleScreen } from './screens/FinaleScreen.tsx';
import { LevelScreen } from './screens/LevelScreen.tsx';
import { LevelsScreen } from './screens/LevelsScreen.tsx';
import { ResultsScreen } from './screens/ResultsScreen.tsx';
import { TitleScreen } from './screens/TitleScreen.tsx';
import { usePlace } from './use-place.ts';

function screenFor(place: Place): ReactElement {
  switch (place.screen) {
    case 'title':
      return <TitleScreen />;
    case 'results':
      return <ResultsScreen />;
    case 'finale':
      return <FinaleScreen />;
    case 'levels':
      return <LevelsScreen episode={place.episode} from={place.from} />;
    case 'level':
      return <LevelScreen stop={place.stop} kind={place.kind} />;
  }
}

function episodeAt(place: Place): GameEpisode | undefined {
  if (place.screen === 'level') return place.stop.episode;
  return place.screen === 'levels' ? place.episode : undefined;
}

export function Screens(given: Omit<Game, 'go'>): ReactElement {
  const { place, visit, go } = usePlace(given);
  const game = useMemo((): Game => ({ ...given, go }), [given, go]);
  useEffect(() => game.onLevel?.(place.screen === 'level' ? place.stop.level.file : null), [game, place]);
  useEffect(() => game.speaker.playMusic(episodeAt(place)?.music), [game, place]);
  return (
    <GameContext value={game}>
      <div
        className="game"
        lang={game.words.language}
        dir={game.words.direction}
        data-still={game.isMotionReduced() || undefined}
      >
        {/* Going to the same level again starts it afresh. */}
        <div className="screen" key={visit}>
          {screenFor(place)}
        </div>
      </div>
    </GameContext>
  );
}
