import { ArrowRight, CircleHelp, Eye, LayoutGrid, Lightbulb, Play, RotateCcw } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { useGame } from '../context.ts';
import { pigIn, type Stop } from '../progress/course.ts';
import type { Ending } from '../stage/match.ts';
import { Button, RoundButton } from '../ui/buttons.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Portrait } from '../ui/Picture.tsx';
import { Stars } from '../ui/stars.tsx';
import type { Exits } from './use-exits.ts';

interface Props {
  stop: Stop;
  exits: Exits;
}

/** Seconds until the first star lands, and between one and the next. The style sheet keeps the same time. */
const STAR_BEAT = 0.3;

function Hint({ stop }: Pick<Props, 'stop'>): ReactElement | null {
  const { hint } = stop.level.scene;
  if (!hint) return null;
  return (
    <p className="hint">
      <Lightbulb />
      {hint}
    </p>
  );
}

function SolutionButton({ exits: { solution } }: Pick<Props, 'exits'>): ReactElement | null {
  return solution && <RoundButton icon={Eye} label="Watch a solution" onPress={solution} />;
}

export function PausePanel({
  stop,
  exits,
  onResume,
  onHelp,
}: Props & { onResume: () => void; onHelp: () => void }): ReactElement {
  return (
    <Panel title="Paused">
      <Hint stop={stop} />
      <Button icon={Play} primary autoFocus onPress={onResume}>
        Resume
      </Button>
      <div className="buttons">
        <Button icon={LayoutGrid} onPress={exits.levels}>
          Levels
        </Button>
        <Button icon={RotateCcw} onPress={exits.restart}>
          Restart
        </Button>
        <SolutionButton exits={exits} />
        <RoundButton icon={CircleHelp} label="How to play" onPress={onHelp} />
      </div>
    </Panel>
  );
}

/** `bestBefore` is null for a first win. */
export function WonPanel({
  stop,
  exits,
  ending: { stars, score, birdsLeft },
  bestBefore,
}: Props & { ending: Ending; bestBefore: number | null }): ReactElement {
  const { speaker } = useGame();
  useEffect(() => {
    for (let star = 0; star < stars; star++)
      speaker.play({ voice: 'chime', semitones: star * 4, after: (star + 1) * STAR_BEAT });
  }, [speaker, stars]);
  const nextStarAt = stop.level.scene.stars?.[stars];
  const notes = [
    birdsLeft > 0 && `${plural(birdsLeft, 'bird')} spared`,
    bestBefore !== null && score <= bestBefore && `Best ${formatScore(bestBefore)}`,
    nextStarAt !== undefined && `${stars + 1} stars at ${formatScore(nextStarAt)}`,
  ];
  return (
    <Panel title="Level won!" className="won">
      <Stars earned={stars} />
      <p className="final-score">
        {formatScore(score)}
        {bestBefore !== null && score > bestBefore && <span className="ribbon">New best</span>}
      </p>
      <p className="muted">{notes.filter(Boolean).join(' · ')}</p>
      <div className="buttons">
        <RoundButton icon={LayoutGrid} label="Levels" onPress={exits.levels} />
        <RoundButton icon={RotateCcw} label="Play again" onPress={exits.restart} />
        <SolutionButton exits={exits} />
        <Button icon={ArrowRight} primary autoFocus onPress={exits.onward}>
          {exits.isLast ? 'Finish' : 'Next level'}
        </Button>
      </div>
    </Panel>
  );
}

export function LostPanel({
  stop,
  exits,
  ending: { birdsLeft, pigsLeft },
}: Props & { ending: Ending }): ReactElement {
  return (
    <Panel title={birdsLeft === 0 ? 'Out of birds' : 'Level lost'} className="lost">
      {pigsLeft > 0 && <Portrait of={pigIn([stop])} />}
      {pigsLeft > 0 && <p>{pigsLeft === 1 ? '1 pig is' : `${pigsLeft} pigs are`} still standing.</p>}
      <Hint stop={stop} />
      <div className="buttons">
        <RoundButton icon={LayoutGrid} label="Levels" onPress={exits.levels} />
        {exits.solution && (
          <Button icon={Eye} onPress={exits.solution}>
            Watch a solution
          </Button>
        )}
        {exits.mayPass && (
          <Button icon={ArrowRight} onPress={exits.onward}>
            Continue
          </Button>
        )}
        <Button icon={RotateCcw} primary autoFocus onPress={exits.restart}>
          Try again
        </Button>
      </div>
    </Panel>
  );
}

export function SolutionPanel({
  exits,
  ending: { stars, score, hash },
}: Pick<Props, 'exits'> & { ending: Ending }): ReactElement {
  return (
    <Panel title={stars > 0 ? 'That is one way' : 'That did not win'} data-hash={hash}>
      <p className="final-score">{formatScore(score)}</p>
      <p className="muted">Only your own shots earn stars.</p>
      <div className="buttons">
        <RoundButton icon={LayoutGrid} label="Levels" onPress={exits.levels} />
        <SolutionButton exits={exits} />
        <Button icon={Play} primary autoFocus onPress={exits.restart}>
          Your turn
        </Button>
      </div>
    </Panel>
  );
}
