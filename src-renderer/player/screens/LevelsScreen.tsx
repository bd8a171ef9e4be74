import { Check, Lock } from 'lucide-react';
import type { CSSProperties, KeyboardEvent, ReactElement } from 'react';
import type { GameEpisode } from '../../../src-shared/game-pack.ts';
import { useGame, useOpenStops, useSaved, useWords } from '../context.ts';
import { isDone, starsIn, type Stop } from '../progress/course.ts';
import { recordOf } from '../progress/progress.ts';
import { Pressable } from '../ui/buttons.tsx';
import { MenuPage } from '../ui/MenuPage.tsx';
import { LevelPicture } from '../ui/Picture.tsx';
import { StarCount, Stars } from '../ui/stars.tsx';

function LevelTile({
  stop,
  locked,
  focused,
}: {
  stop: Stop;
  locked: boolean;
  focused: boolean;
}): ReactElement {
  const { say, number } = useWords();
  const { go } = useGame();
  const { best, stars, tries } = recordOf(useSaved().progress, stop.level.key);
  return (
    <Pressable
      className="card tile"
      disabled={locked}
      autoFocus={focused}
      onPress={() => go({ screen: 'level', stop, kind: 'first' })}
    >
      <span className="tile-picture">
        <LevelPicture stop={stop} />
        <span className="number">{number(stop.number)}</span>
        {locked && <Lock className="lock" role="img" aria-label={say('menu.locked')} />}
      </span>
      <span className="tile-name">{stop.level.scene.name}</span>
      <span className="tile-foot">
        {stop.isGame ? <Stars earned={stars} /> : say('menu.scene')}
        {stop.isGame && stars > 0 && number(best)}
        {!stop.isGame && tries > 0 && <Check role="img" aria-label={say('menu.seen')} />}
      </span>
    </Pressable>
  );
}

function moveInGrid(event: KeyboardEvent<HTMLElement>): void {
  const tiles = [...event.currentTarget.querySelectorAll('button')];
  const columns = tiles.filter(({ offsetTop }) => offsetTop === tiles[0]!.offsetTop).length;
  const right = event.currentTarget.matches(':dir(rtl)') ? -1 : 1;
  const step = { ArrowLeft: -right, ArrowRight: right, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  tiles[tiles.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

export function LevelsScreen({ episode, from }: { episode: GameEpisode; from?: Stop }): ReactElement {
  const { say } = useWords();
  const { progress } = useSaved();
  const open = useOpenStops();
  const stops = useGame().course.filter((stop) => stop.episode === episode);
  const focused = from ?? stops.find((stop) => open.has(stop) && !isDone(stop, progress)) ?? stops[0];
  return (
    <MenuPage
      title={episode.name}
      backdrop={episode.backdrop}
      aside={<StarCount {...starsIn(stops, progress)} />}
    >
      <nav
        className="levels"
        aria-label={say('menu.levels')}
        style={{ '--count': stops.length } as CSSProperties}
        onKeyDown={moveInGrid}
      >
        {stops.map((stop) => (
          <LevelTile key={stop.number} stop={stop} locked={!open.has(stop)} focused={stop === focused} />
        ))}
      </nav>
    </MenuPage>
  );
}
