import { Eye, Pause, Play, Trophy } from 'lucide-react';
import { useEffect, useId, useMemo, type ReactElement } from 'react';
import { percent } from '../../../src-shared/analysis/difficulty.ts';
import { TAP_RULES, type Probe } from '../../../src-shared/analysis/jobs/probe.ts';
import { countPieces } from '../../../src-shared/analysis/load-bearing.ts';
import { proofFreshness } from '../../../src-shared/analysis/proof.ts';
import { bestCell, cellCount, type Probes } from '../../../src-shared/analysis/shot-map.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { isDriven } from '../../../src-shared/sim/blueprint.ts';
import { toSeconds } from '../../../src-shared/sim/constants.ts';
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
import { mostPoints, ShotHeat } from './ShotHeat.tsx';

interface Props {
  chart: Chart;
  probes: Probes;
}

function effectOf({ won, pigs, blocks, points, harms }: Probe): string {
  if (pigs + blocks === 0)
    return won ? 'Wins.' : harms ? 'Does some damage, and destroys nothing.' : 'Does no damage.';
  return `${won ? 'Wins. ' : ''}Destroys ${countPieces(blocks, pigs)}, for ${formatScore(points)} points.`;
}

function Readout({ chart, probes, id }: Props & { id: string }): ReactElement {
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
          {probe ? effectOf(probe) : 'Not tried yet.'}
        </>
      ) : (
        <span className="muted">
          Point at a shot, or use the arrow keys. Click or press Enter to play it.
        </span>
      )}
    </p>
  );
}

function Verdict({ chart, probes, tried }: Props & { tried: number }): ReactElement {
  const wins = probes.filter((probe) => probe?.won).length;
  const hits = probes.filter((probe) => probe?.pigs).length;
  const birds = chart.blueprint.sling!.birds.length;
  const share = `${wins} of ${plural(tried, 'shot')} ${wins === 1 ? 'wins' : 'win'}`;
  if (wins > 0 && chart.fired === 0 && birds > 1) {
    return (
      <CautionNote
        title="One-shot win"
        advice={`${share}, with ${plural(birds - 1, 'bird')} unused.`}
        serious
      />
    );
  }
  if (wins > 0) return <p>{share}.</p>;
  return (
    <p>
      {tried === 0
        ? 'No shot has been tried yet.'
        : `None of ${plural(tried, 'shot')} wins; ${hits || 'none'} of them ${hits > 1 ? 'pop' : 'pops'} a pig.`}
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

function Summary({ chart, probes }: Props): ReactElement {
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
          {chart.bird.name}, bird {chart.fired + 1} of {chart.blueprint.sling!.birds.length}
        </h2>
        <Button icon={Eye} disabled={best === undefined} onClick={() => void playCell(best!)}>
          Play the best
        </Button>
      </div>
      <Verdict chart={chart} probes={probes} tried={tried} />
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
          help={taps ? `The better of no tap and a tap ${rule.when}.` : 'No shot is tapped.'}
          checked={taps}
          onChange={(checked) => useShotMap.setState({ taps: checked })}
        />
      ) : (
        <p className="help">This bird has no ability.</p>
      )}
      <Ramp
        shades={SHOT_RAMP}
        from="No damage"
        to={mostPoints(probes) > 1 ? `${formatScore(mostPoints(probes))} points` : 'Some'}
      />
      <p className="help">A star is a win, and a number counts pigs.</p>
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
  const readout = useId();
  if (typeof chart === 'string') return <p className="empty">{chart}</p>;
  return (
    <div className="insight-panel">
      <div className="shot-map">
        <Readout chart={chart} probes={probes} id={readout} />
        <ShotHeat grid={chart.grid} probes={probes} describedBy={readout} />
      </div>
      <Summary chart={chart} probes={probes} />
    </div>
  );
}
