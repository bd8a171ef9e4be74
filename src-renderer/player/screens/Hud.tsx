import { Pause, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { isPig } from '../../../src-shared/model/objects/pig.ts';
import { useSaved } from '../context.ts';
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
  name,
  count,
}: {
  of: Parameters<typeof Portrait>[0]['of'];
  name: string;
  count: number;
}): ReactElement {
  return (
    <span className="count" role="img" aria-label={`${name} left: ${count}`}>
      <Portrait of={of} />
      {count}
    </span>
  );
}

export function Hud({ stop, status, onPause, onRestart }: Props): ReactElement {
  const { best, stars } = recordOf(useSaved().progress, stop.level.key);
  const { name, objects } = stop.level.scene;
  return (
    <div className="hud">
      <div className="hud-buttons">
        <RoundButton icon={Pause} label="Pause" onPress={onPause} />
        <RoundButton icon={RotateCcw} label="Restart" onPress={onRestart} />
        <MuteButton />
      </div>
      <h1 className="outlined">
        {name !== `Level ${stop.number}` && <span className="level-number">{stop.number} </span>}
        {name}
      </h1>
      {stop.isGame && status && (
        <div className="card scoreboard">
          <Count of={status.nextBird ?? birdsIn([stop])[0]!} name="Birds" count={status.birdsLeft} />
          {objects.some(isPig) && <Count of={pigIn([stop])} name="Pigs" count={status.pigsLeft} />}
          <p className="score">
            <b key={status.score}>{formatScore(status.score)}</b>
            <small>{stars > 0 ? `Best ${formatScore(best)}` : 'Score'}</small>
          </p>
        </div>
      )}
    </div>
  );
}
