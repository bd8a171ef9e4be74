import { House } from 'lucide-react';
import type { ReactElement } from 'react';
import { useGame, useSaved, useWords } from '../context.ts';
import { SavePlaytestButton } from '../playtest/SaveButton.tsx';
import { starsIn } from '../progress/course.ts';
import { Button } from '../ui/buttons.tsx';
import { Scenery } from '../ui/Scenery.tsx';
import { StarCount } from '../ui/stars.tsx';
import { useShortcuts } from '../ui/use-keys.ts';

export function FinaleScreen(): ReactElement {
  const { say, parts } = useWords();
  const { pack, course, playtest, go } = useGame();
  const stars = starsIn(course, useSaved().progress);
  const home = (): void => go({ screen: 'title' });
  useShortcuts({ Escape: home });
  return (
    <>
      <Scenery backdrop={pack.episodes.at(-1)!.backdrop} stops={course} />
      <div className="page">
        <div className="title">
          <h1 className="outlined">{say('end.title')}</h1>
          <div className="card panel">
            <p>{parts('end.thanks', { name: <b key="name">{pack.name}</b> })}</p>
            <StarCount {...stars} />
            {stars.of > 0 && <p>{say(stars.earned < stars.of ? 'end.stars_left' : 'end.every_star')}</p>}
            {playtest && <p>{say('playtest.send')}</p>}
            <SavePlaytestButton />
            <Button icon={House} primary autoFocus onPress={home}>
              {say('end.home')}
            </Button>
          </div>
        </div>
      </div>
    </>
  );
}
