import { Pause, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { isPig } from '../../../src-shared/model/objects/pig.ts';
import type { TextKey } from '../../../src-shared/words/texts.ts';
import { useSaved, useWords } from '../context.ts';
import { birdsIn, pigIn, type Stop } from '../progress/course.ts';
import { recordOf } from '../progress/progress.ts';
import type { MatchStatus } from '../stage/match.ts';
import { MuteButton, RoundButton } from '../ui/buttons.tsx';
import { Portrait } from '../ui/Picture.tsx';

interface Props {
  stop: Stop;
  status: MatchStatus | null;
  onPause: () => void;
  onRestart: () => void;
}

function Count({
  of,
  textKey,
  count,
}: {
  of: Parameters<typeof Portrait>[0]['of'];
  textKey: TextKey;
  count: number;
}): ReactElement {
  const { say, number } = useWords();
  return (
    <span className="count" role="img" aria-label={say(textKey, { count })}>
      <Portrait of={of} />
      {number(count)}
    </span>
  );
}

export function Hud({ stop, status, onPause, onRestart }: Props): ReactElement {
  const { say, number } = useWords();
  const { best, stars } = recordOf(useSaved().progress, stop.level.key);
  const { name, objects } = stop.level.scene;
  return (
    <div className="hud">
      <div className="hud-buttons">
        <RoundButton icon={Pause} label={say('hud.pause')} onPress={onPause} />
        <RoundButton icon={RotateCcw} label={say('menu.restart')} onPress={onRestart} />
        <MuteButton />
      </div>
      <h1 className="outlined">
        {name !== `Level ${stop.number}` && <span className="level-number">{number(stop.number)} </span>}
        {name}
      </h1>
      {stop.isGame && status && (
        <div className="card scoreboard">
          <Count
            of={status.nextBird ?? birdsIn([stop])[0]!}
            textKey="hud.projectiles_left"
            count={status.birdsLeft}
          />
          {objects.some(isPig) && (
            <Count of={pigIn([stop])} textKey="hud.targets_left" count={status.pigsLeft} />
          )}
          <p className="score">
            <b key={status.score}>{number(status.score)}</b>
            <small>{stars > 0 ? say('hud.best', { score: best }) : say('hud.score')}</small>
          </p>
        </div>
      )}
    </div>
  );
}
