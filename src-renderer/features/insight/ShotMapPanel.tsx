import { Eye, Pause, Play, Trophy } from 'lucide-react';
import { useEffect, useId, useMemo, type ReactElement } from 'react';
import { percent } from '../../../src-shared/analysis/difficulty.ts';
import { TAP_RULES } from '../../../src-shared/analysis/jobs/probe.ts';
import { proofFreshness } from '../../../src-shared/analysis/proof.ts';
import { bestCell, cellCount, type Probes } from '../../../src-shared/analysis/shot-map.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { counted, nounsOf, withArticle } from '../../../src-shared/model/nouns.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { isDriven } from '../../../src-shared/sim/blueprint.ts';
import { toSeconds } from '../../../src-shared/sim/constants.ts';
import { hasWrittenGoals } from '../../../src-shared/sim/goals/spec.ts';
import { SHOT_RAMP } from '../../drawing/heat.ts';
import { attempt } from '../../editor/attempt.tsx';
import { useAnalysis } from '../../editor/background/task.ts';
import { currentLevel, useWorkspace } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { Button } from '../../ui/Button.tsx';
import { Ramp } from '../../ui/Ramp.tsx';
import { ToggleRow } from '../../ui/ToggleRow.tsx';
import { CautionNote, testWinnable, type Chart } from '../winnable/index.ts';
import { keepShotsMapped, playCell, resumeMapping, shotOf, stopMapping, useShotMap } from './shot-map.ts';
import { effectOf } from './shot-text.ts';
import { mostPoints, ShotHeat } from './ShotHeat.tsx';

interface Props {
  chart: Chart;
  probes: Probes;
  level: Level;
}

const isByGoals = ({ blueprint }: Chart): boolean => hasWrittenGoals(blueprint.goals);

function Readout({ chart, probes, level, id }: Props & { id: string }): ReactElement {
  const cursor = useShotMap((map) => map.cursor);
  const shot = cursor === null ? null : shotOf(chart, cursor);
  const probe = cursor === null ? undefined : probes[cursor];
  return (
    <p id={id} className="shot-readout truncated" aria-live="polite">
      {shot ? (
        <>
          <strong>
            {shot.angle}° at {percent(shot.power)} power
            {shot.ability_at !== null && `, tap at ${shot.ability_at.toFixed(2)} s`}.
          </strong>{' '}
          {probe ? effectOf(probe, level) : 'Not tried yet.'}
        </>
      ) : (
        <span className="muted">
          Point at a shot, or use the arrow keys. Click or press Enter to play it.
        </span>
      )}
    </p>
  );
}

function Verdict({ chart, probes, level, tried }: Props & { tried: number }): ReactElement {
  const { target, projectile } = nounsOf(level);
  const wins = probes.filter((probe) => probe?.won).length;
  const hits = probes.filter((probe) => probe && probe.fails === null && probe.achieved > 0).length;
  const ending = hits > 1 ? '' : 's';
  const feat = isByGoals(chart) ? `count${ending} towards a goal` : `pop${ending} ${withArticle(target)}`;
  const birds = chart.blueprint.sling!.birds.length;
  const share = `${wins} of ${plural(tried, 'shot')} ${wins === 1 ? 'wins' : 'win'}`;
  if (wins > 0 && chart.fired === 0 && birds > 1) {
    return (
      <CautionNote
        title="One-shot win"
        advice={`${share}, with ${counted(birds - 1, projectile)} unused.`}
        serious
      />
    );
  }
  if (wins > 0) return <p>{share}.</p>;
  return (
    <p>
      {tried === 0
        ? 'No shot has been tried yet.'
        : `None of ${plural(tried, 'shot')} wins; ${hits || 'none'} of them ${feat}.`}
    </p>
  );
}

/** Offers Test Winnable, which compares the map's wins with the proof. Hidden if the proof already uses one bird. */
function TakeUpWin(): ReactElement | null {
  const level = useWorkspace(currentLevel);
  const editing = usePlay(({ mode }) => mode === 'edit');
  const busy = useAnalysis(({ task }) => task !== null);
  const hasOneBirdProof = useMemo(
    () => level?.scene.proof?.shots.length === 1 && proofFreshness(level) === 'current',
    [level],
  );
  if (!editing || hasOneBirdProof) return null;
  return (
    <Button icon={Trophy} disabled={busy} onClick={() => void attempt('Test Winnable failed', testWinnable)}>
      Try it as the proof
    </Button>
  );
}

function Summary({ chart, probes, level }: Props): ReactElement {
  const { target, projectile } = nounsOf(level);
  const taps = useShotMap((map) => map.taps);
  const stopped = useShotMap((map) => map.stopped);
  const failure = useShotMap((map) => map.failure);
  const [tried, all] = [probes.filter(Boolean).length, cellCount(chart.grid)];
  const best = bestCell(probes);
  const rule = TAP_RULES[chart.bird.ability];
  return (
    <div className="shot-summary stack">
      <div className="row">
        <h2 className="spacer">
          {chart.bird.name}, {projectile.one} {chart.fired + 1} of {chart.blueprint.sling!.birds.length}
        </h2>
        <Button icon={Eye} disabled={best === undefined} onClick={() => void playCell(best!)}>
          Play the best
        </Button>
      </div>
      <Verdict chart={chart} probes={probes} level={level} tried={tried} />
      {isDriven(chart.blueprint) && (
        <p className="help">
          Every shot is fired{' '}
          {chart.tick === 0 ? 'as the level starts' : `${toSeconds(chart.tick).toFixed(1)} s into the level`}.
          Pause PLAY to map another moment.
        </p>
      )}
      {probes.some((probe) => probe?.won) && <TakeUpWin />}
      {failure && <p className="complaint">{failure}</p>}
      {rule ? (
        <ToggleRow
          label="Use its ability"
          help={
            taps
              ? `The better of no tap and a tap ${rule.when(isByGoals(chart) ? 'thing that a goal asks for' : target.one)}.`
              : 'No shot is tapped.'
          }
          checked={taps}
          onChange={(checked) => useShotMap.setState({ taps: checked })}
        />
      ) : (
        <p className="help">This {projectile.one} has no ability.</p>
      )}
      {isByGoals(chart) ? (
        <Ramp shades={SHOT_RAMP} from="No nearer" to="Goals met" />
      ) : (
        <Ramp
          shades={SHOT_RAMP}
          from="No damage"
          to={mostPoints(probes) > 1 ? `${formatScore(mostPoints(probes))} points` : 'Some'}
        />
      )}
      <p className="help">
        {isByGoals(chart)
          ? 'A star is a win, a number counts towards the goals, and × fails one.'
          : `A star is a win, and a number counts ${target.other}.`}
      </p>
      {tried < all && (
        <div className="row progress">
          <progress aria-label="Shots tried" value={tried} max={all} />
          <Button
            look="quiet"
            icon={stopped ? Play : Pause}
            onClick={() => (stopped ? resumeMapping() : stopMapping())}
          >
            {stopped ? 'Go on mapping' : 'Stop mapping'}
          </Button>
        </div>
      )}
    </div>
  );
}

/** What each shot of the bird on the sling would do. */
export function ShotMapPanel(): ReactElement {
  useEffect(keepShotsMapped, []);
  const chart = useShotMap((map) => map.chart);
  const probes = useShotMap((map) => map.probes);
  const level = useShotMap((map) => map.level);
  const readout = useId();
  if (typeof chart === 'string') return <p className="empty">{chart}</p>;
  return (
    <div className="dock-panel">
      <div className="shot-map">
        <Readout chart={chart} probes={probes} level={level!} id={readout} />
        <ShotHeat grid={chart.grid} probes={probes} byGoals={isByGoals(chart)} describedBy={readout} />
      </div>
      <Summary chart={chart} probes={probes} level={level!} />
    </div>
  );
}
