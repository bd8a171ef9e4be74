import { CircleHelp, History, Lock, Play } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { GameEpisode } from '../../../src-shared/game-pack.ts';
import { useGame, useOpenStops, useSaved, useWords } from '../context.ts';
import { PlaytestNotice } from '../playtest/PlaytestNotice.tsx';
import { coverOf, isDone, starsIn } from '../progress/course.ts';
import { VolumeButton } from '../sound/VolumeSliders.tsx';
import { Button, MuteButton, Pressable, RoundButton } from '../ui/buttons.tsx';
import { GameTitle } from '../ui/GameTitle.tsx';
import { LevelPicture } from '../ui/Picture.tsx';
import { Scenery } from '../ui/Scenery.tsx';
import { StarCount } from '../ui/stars.tsx';
import { useShortcuts } from '../ui/use-keys.ts';
import { HelpPanel } from './HelpPanel.tsx';

function EpisodeCard({ episode }: { episode: GameEpisode }): ReactElement {
  const { say } = useWords();
  const { course, go } = useGame();
  const { progress } = useSaved();
  const open = useOpenStops();
  const stops = course.filter((stop) => stop.episode === episode);
  const locked = !stops.some((stop) => open.has(stop));
  const count = stops.length;
  const done = stops.filter((stop) => isDone(stop, progress)).length;
  return (
    <Pressable
      className="card tile episode"
      disabled={locked}
      onPress={() => go({ screen: 'levels', episode })}
    >
      <span className="tile-picture">
        <LevelPicture stop={coverOf(stops)} />
        {locked && <Lock className="lock" role="img" aria-label={say('menu.locked')} />}
      </span>
      <span className="tile-name">{episode.name}</span>
      <span className="tile-foot">
        <span>{done > 0 ? say('title.done', { done, count }) : say('title.levels', { count })}</span>
        <StarCount {...starsIn(stops, progress)} />
      </span>
    </Pressable>
  );
}

export function TitleScreen(): ReactElement {
  const { say } = useWords();
  const { pack, course, playtest, go, onLeave } = useGame();
  const { progress, lasting } = useSaved();
  const open = useOpenStops();
  const [helping, setHelping] = useState(false);
  const next = course.find((stop) => open.has(stop) && !isDone(stop, progress)) ?? course[0]!;
  useShortcuts({ Escape: !helping && onLeave });
  return (
    <>
      <Scenery backdrop={next.episode.backdrop} stops={course} />
      <div className="page" inert={helping}>
        <div className="page-bar corner">
          <RoundButton icon={CircleHelp} label={say('help.title')} onPress={() => setHelping(true)} />
          <RoundButton
            icon={History}
            label={say('results.title')}
            onPress={() => go({ screen: 'results' })}
          />
          <VolumeButton />
          <MuteButton />
        </div>
        <div className="title">
          <GameTitle />
          {playtest && <PlaytestNotice log={playtest} />}
          <Button
            key={String(helping)}
            icon={Play}
            primary
            autoFocus={!helping}
            onPress={() => go({ screen: 'level', stop: next, kind: 'first' })}
          >
            {say(next === course[0] ? 'title.play' : 'title.play_on')}
          </Button>
          <nav className="episodes" aria-label={say('title.episodes')}>
            {pack.episodes.map((episode, place) => (
              <EpisodeCard key={place} episode={episode} />
            ))}
          </nav>
          {!lasting && <p className="note">{say('title.not_saved')}</p>}
        </div>
      </div>
      {helping && <HelpPanel close={() => setHelping(false)} />}
    </>
  );
}
