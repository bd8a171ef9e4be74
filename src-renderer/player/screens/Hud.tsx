import { Pause, RotateCcw } from 'lucide-react';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { TextKey } from '../../../src-shared/words/texts.ts';
import { useSaved, useWords } from '../context.ts';
import { hasOwnGoals, pigToPop } from '../progress/cast.ts';
import { birdsIn, type Stop } from '../progress/course.ts';
import { recordOf } from '../progress/progress.ts';
import type { MatchStatus } from '../stage/match.ts';
import { MuteButton, RoundButton } from '../ui/buttons.tsx';
import { FigurePortrait, Portrait } from '../ui/Picture.tsx';
import { GoalTallies } from './goals.tsx';

interface Props {
  stop: Stop;
  status: MatchStatus | null;
  onPause: () => void;
  onRestart: () => void;
}

function Count({
  textKey,
  count,
  children,
}: {
  textKey: TextKey;
  count: number;
  children: ReactNode;
}): ReactElement {
  const { say, number } = useWords();
  return (
    <span className="count" role="img" aria-label={say(textKey, { count })}>
      {children}
      {number(count)}
    </span>
  );
}

export function Hud({ stop, status, onPause, onRestart }: Props): ReactElement {
  const { say, number } = useWords();
  const { best, stars } = recordOf(useSaved().progress, stop.level.key);
  const { name } = stop.level.scene;
  const pig = useMemo(() => (hasOwnGoals(stop) ? undefined : pigToPop([stop])), [stop]);
  // A level that is won by orders alone has none.
  const bird = status?.nextBird ?? birdsIn([stop])[0];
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
        <div className="scores">
          {status.goals.length > 0 && <GoalTallies stop={stop} goals={status.goals} />}
          <div className="card scoreboard">
            {bird && (
              <Count textKey="hud.projectiles_left" count={status.birdsLeft}>
                <Portrait of={bird} />
              </Count>
            )}
            {pig && (
              <Count textKey="hud.targets_left" count={status.pigsLeft}>
                <FigurePortrait of={[pig]} />
              </Count>
            )}
            <p className="score">
              <b key={status.score}>{number(status.score)}</b>
              <small>{stars > 0 ? say('hud.best', { score: best }) : say('hud.score')}</small>
            </p>
          </div>
        </div>
      )}
    </div>
  );
}
