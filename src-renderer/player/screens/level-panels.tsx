import {
  ArrowRight,
  CircleHelp,
  Eye,
  LayoutGrid,
  Lightbulb,
  Play,
  RotateCcw,
  SkipForward,
} from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import type { GoalView } from '../../../src-shared/sim/goals/progress.ts';
import { useGame, useWords } from '../context.ts';
import { Opinion } from '../playtest/Opinion.tsx';
import { SavePlaytestButton } from '../playtest/SaveButton.tsx';
import { hasOwnGoals, pigToPop } from '../progress/cast.ts';
import type { Stop } from '../progress/course.ts';
import { VolumeSliders } from '../sound/VolumeSliders.tsx';
import type { Ending } from '../stage/match.ts';
import { Button, RoundButton } from '../ui/buttons.tsx';
import { Panel } from '../ui/Panel.tsx';
import { FigurePortrait } from '../ui/Picture.tsx';
import { Stars } from '../ui/stars.tsx';
import { GoalList, MissedGoals } from './goals.tsx';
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
  const { say } = useWords();
  return solution && <RoundButton icon={Eye} label={say('solution.watch')} onPress={solution} />;
}

export function SkipButton({ exits: { skip } }: Pick<Props, 'exits'>): ReactElement | null {
  const { say } = useWords();
  return (
    skip && (
      <Button icon={SkipForward} onPress={skip}>
        {say('playtest.skip')}
      </Button>
    )
  );
}

export function PausePanel({
  stop,
  exits,
  goals,
  onResume,
  onHelp,
  onSave,
}: Props & { goals: GoalView[] } & Record<'onResume' | 'onHelp' | 'onSave', () => void>): ReactElement {
  const { say } = useWords();
  return (
    <Panel title={say('pause.title')}>
      {goals.length > 0 && <GoalList stop={stop} goals={goals} />}
      <Hint stop={stop} />
      <Button icon={Play} primary autoFocus onPress={onResume}>
        {say('pause.resume')}
      </Button>
      <div className="buttons">
        <Button icon={LayoutGrid} onPress={exits.levels}>
          {say('menu.levels')}
        </Button>
        <Button icon={RotateCcw} onPress={exits.restart}>
          {say('menu.restart')}
        </Button>
        <SolutionButton exits={exits} />
        <RoundButton icon={CircleHelp} label={say('help.title')} onPress={onHelp} />
      </div>
      <Opinion stop={stop} />
      <SavePlaytestButton before={onSave} />
      <VolumeSliders />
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
  const { say, number } = useWords();
  const { speaker } = useGame();
  useEffect(() => {
    for (let star = 0; star < stars; star++)
      speaker.play({ event: 'star', semitones: star * 4, after: (star + 1) * STAR_BEAT });
  }, [speaker, stars]);
  const nextStarAt = stop.level.scene.stars?.[stars];
  const notes = [
    birdsLeft > 0 && say('won.spared', { count: birdsLeft }),
    bestBefore !== null && score <= bestBefore && say('hud.best', { score: bestBefore }),
    nextStarAt !== undefined && say('won.next_star', { count: stars + 1, score: nextStarAt }),
  ];
  return (
    <Panel title={say('won.title')} className="won">
      <Stars earned={stars} />
      <p className="final-score">
        {number(score)}
        {bestBefore !== null && score > bestBefore && <span className="ribbon">{say('won.new_best')}</span>}
      </p>
      <p className="muted">{notes.filter(Boolean).join(' · ')}</p>
      <Opinion stop={stop} />
      <div className="buttons">
        <RoundButton icon={LayoutGrid} label={say('menu.levels')} onPress={exits.levels} />
        <RoundButton icon={RotateCcw} label={say('won.again')} onPress={exits.restart} />
        <SolutionButton exits={exits} />
        <Button icon={ArrowRight} primary autoFocus onPress={exits.onward}>
          {say(exits.isLast ? 'won.finish' : 'won.next')}
        </Button>
      </div>
      <SavePlaytestButton />
    </Panel>
  );
}

export function LostPanel({
  stop,
  exits,
  ending: { birdsLeft, pigsLeft, missedGoals },
}: Props & { ending: Ending }): ReactElement {
  const { say } = useWords();
  const pig = pigsLeft > 0 && !hasOwnGoals(stop) && pigToPop([stop]);
  const hasFailed = missedGoals.some(({ status }) => status === 'failed');
  const title = hasFailed ? 'lost.goal_failed' : birdsLeft === 0 ? 'lost.out_of_projectiles' : 'lost.title';
  return (
    <Panel title={say(title)} className="lost">
      {pig && <FigurePortrait of={[pig]} />}
      {pig && <p>{say('lost.standing', { count: pigsLeft })}</p>}
      {missedGoals.length > 0 && <MissedGoals stop={stop} goals={missedGoals} />}
      <Hint stop={stop} />
      <Opinion stop={stop} />
      <div className="buttons">
        <RoundButton icon={LayoutGrid} label={say('menu.levels')} onPress={exits.levels} />
        {exits.solution && (
          <Button icon={Eye} onPress={exits.solution}>
            {say('solution.watch')}
          </Button>
        )}
        <SkipButton exits={exits} />
        {exits.mayPass && (
          <Button icon={ArrowRight} onPress={exits.onward}>
            {say('menu.continue')}
          </Button>
        )}
        <Button icon={RotateCcw} primary autoFocus onPress={exits.restart}>
          {say('lost.again')}
        </Button>
      </div>
    </Panel>
  );
}

export function SolutionPanel({
  exits,
  ending: { stars, score, hash },
}: Pick<Props, 'exits'> & { ending: Ending }): ReactElement {
  const { say, number } = useWords();
  return (
    <Panel title={say(stars > 0 ? 'solution.won' : 'solution.lost')} data-hash={hash}>
      <p className="final-score">{number(score)}</p>
      <p className="muted">{say('solution.no_stars')}</p>
      <div className="buttons">
        <RoundButton icon={LayoutGrid} label={say('menu.levels')} onPress={exits.levels} />
        <SolutionButton exits={exits} />
        <Button icon={Play} primary autoFocus onPress={exits.restart}>
          {say('solution.your_turn')}
        </Button>
      </div>
    </Panel>
  );
}
