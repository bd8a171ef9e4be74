import { create } from 'zustand';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { TAP_RULES } from '../../../src-shared/analysis/jobs/probe.ts';
import { Cancelled } from '../../../src-shared/analysis/pool.ts';
import { missingForGame } from '../../../src-shared/analysis/proof.ts';
import {
  aimOf,
  gridFor,
  mapShots,
  MAX_MAPPED_OBJECTS,
  type Probes,
} from '../../../src-shared/analysis/shot-map.ts';
import { digest } from '../../../src-shared/math/digest.ts';
import { nounsOf, withArticle } from '../../../src-shared/model/nouns.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { slingshotOf, type Level, type Shot } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import type { RunSnapshot } from '../../../src-shared/sim/run.ts';
import type { PlaySession } from '../../drawing/runs/session.ts';
import { follow } from '../../editor/background/follow.ts';
import { useAnalysis } from '../../editor/background/task.ts';
import { currentCastFault } from '../../editor/documents/level-cast.ts';
import { currentLevel, useWorkspace } from '../../editor/documents/workspace.ts';
import { memoLast } from '../../editor/memo.ts';
import { usePlay } from '../../editor/play-state.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import { pool } from '../../editor/workers/pool.ts';
import { startPlay, togglePause, useClock, withSession } from '../play/index.ts';
import { charts, type Chart } from '../winnable/index.ts';

interface ShotMapState {
  /** The chart, or a message that says why there is none. */
  chart: Chart | string;
  /** The level on the stage. A chart outlasts a rename, so names come from here. */
  level: Level | undefined;
  /** A throttled copy of the chart's results. */
  probes: Probes;
  taps: boolean;
  stopped: boolean;
  failure: string | null;
  /** The cell that the pointer or the keys are on. */
  cursor: number | null;
  /** True from playing the cursor's shot until the cursor moves. The shot's overlay is hidden meanwhile. */
  watching: boolean;
}

const NO_LEVEL = 'Open a level to see what each shot would do.';

export const useShotMap = create<ShotMapState>(() => ({
  chart: NO_LEVEL,
  level: undefined,
  probes: [],
  taps: true,
  stopped: false,
  failure: null,
  cursor: null,
  watching: false,
}));

/** Enough to go back and forth between the birds of a run, or over a few undos. */
const CHARTS_KEPT = 8;

const PUBLISH_MS = 250;

const QUIET_MS = 200;

interface RunPoint {
  session: PlaySession;
  hash: string;
  snapshot: RunSnapshot;
}

let moment: RunPoint | undefined;

/**
 * The point of the run to map from: when the sling was last ready, or a later pause. It is kept after the shot, so that
 * another can be tried.
 */
function runPointOf(session: PlaySession): RunPoint | undefined {
  const { run } = session;
  if (moment?.session !== session || run.tick < moment.snapshot.state.tick) moment = undefined;
  if (run.phase !== 'aiming') return moment;
  const sameTurn = moment && moment.snapshot.state.tick >= run.tick - run.ticksInPhase;
  if (!sameTurn || (usePlay.getState().mode === 'paused' && run.hash() !== moment?.hash))
    moment = { session, hash: run.hash(), snapshot: run.snapshot() };
  return moment;
}

const chartFor = memoLast((level: Level, at: RunPoint | undefined, wantsTaps: boolean): Chart | string => {
  const missing = missingForGame(level);
  if (missing) return `This level has no shots to map. ${missing}`;
  if (slingshotOf(level.scene)!.birds.length === 0)
    return 'This level has no shots to map: it is won by orders.';
  if (level.scene.objects.length > MAX_MAPPED_OBJECTS)
    return `Shots are not mapped for more than ${MAX_MAPPED_OBJECTS.toLocaleString('en-US')} objects.`;
  const blueprint = blueprintOf(level);
  const { tick, shots } = at?.snapshot.state ?? { tick: 0, shots: [] };
  const bird = blueprint.sling!.birds[shots.length]!;
  const taps = wantsTaps && TAP_RULES[bird.ability] !== null;
  const from = at && tick > 0 ? at.snapshot : null;
  const fingerprint = fingerprintOf(level);
  const key = digest([fingerprint, taps, from && [tick, shots, at?.hash]]);
  const chart = charts.get(key) ?? {
    blueprint,
    from,
    taps,
    fingerprint,
    grid: gridFor(blueprint),
    bird,
    fired: shots.length,
    tick,
    found: [],
  };
  charts.delete(key);
  charts.set(key, chart);
  if (charts.size > CHARTS_KEPT) charts.delete(charts.keys().next().value!);
  return chart;
});

function chartNow(level: Level | undefined): Chart | string {
  const { session } = usePlay.getState();
  if (!level) return NO_LEVEL;
  const fault = currentCastFault();
  if (fault !== null) return `Shots cannot be mapped. ${fault}`;
  const at = session ? runPointOf(session) : (moment = undefined);
  if (session && !at && !missingForGame(level))
    return `The map returns when ${withArticle(nounsOf(level).projectile)} is ready to fire.`;
  return chartFor(level, at, useShotMap.getState().taps);
}

function showChart(): void {
  const level = usePlay.getState().session?.level ?? currentLevel();
  const [chart, shown] = [chartNow(level), useShotMap.getState()];
  if (chart !== shown.chart)
    useShotMap.setState({
      chart,
      level,
      probes: typeof chart === 'string' ? [] : [...chart.found],
      failure: null,
    });
  else if (level !== shown.level) useShotMap.setState({ level });
}

export function resumeMapping(): void {
  useShotMap.setState({ stopped: false, failure: null });
}

/** Mapping stays stopped until it is resumed or the project is closed, whether or not the map is showing. */
export function stopMapping(failure: string | null = null): void {
  useShotMap.setState({ stopped: true, failure });
  const stops = [
    useWorkspace.subscribe((now, before) => now.project?.root !== before.project?.root && resumeMapping()),
    useShotMap.subscribe(({ stopped }) => !stopped && stops.forEach((stop) => stop())),
  ];
}

async function fill(chart: Chart, signal: AbortSignal): Promise<void> {
  const { blueprint, from, taps, found } = chart;
  let publishedAt = 0;
  const publish = (): void => {
    publishedAt = performance.now();
    if (useShotMap.getState().chart === chart) useShotMap.setState({ probes: [...found] });
  };
  try {
    await mapShots({ blueprint, from, taps }, found, { pool, signal }, (cell, probe) => {
      found[cell] = probe;
      if (performance.now() - publishedAt > PUBLISH_MS) publish();
    });
  } catch (error) {
    if (!(error instanceof Cancelled)) stopMapping(messageOf(error));
  } finally {
    publish();
  }
}

/** Keeps `useShotMap` up to date with what is on the stage. */
export function keepShotsMapped(): () => void {
  showChart();
  const stops = [
    ...[useWorkspace, usePlay, useShotMap].map((store) => store.subscribe(showChart)),
    useShotMap.subscribe(({ cursor }, before) => (cursor ?? before.cursor) !== null && requestFrame()),
    // Skip a cleared clock: at that point the run has been freed, but the session is still set.
    useClock.subscribe(({ end }) => end > 0 && showChart()),
    follow({
      stores: [useShotMap, useAnalysis],
      subject: () => {
        const { chart, stopped } = useShotMap.getState();
        return typeof chart === 'string' || stopped || useAnalysis.getState().task ? undefined : chart;
      },
      quietMs: () => QUIET_MS,
      work: fill,
    }),
  ];
  return () => {
    stops.forEach((stop) => stop());
    moment = undefined;
    useShotMap.setState({ cursor: null });
    requestFrame();
  };
}

export function pointAt(cursor: number | null): void {
  if (cursor !== useShotMap.getState().cursor) useShotMap.setState({ cursor, watching: false });
}

/** The cell's shot as it was simulated, or with no tap if it has not been yet. */
export function shotOf({ grid, found }: Chart, cell: number): Shot {
  return found[cell]?.shot ?? { ...aimOf(grid, cell), ability_at: null };
}

/** Plays a cell's shot from the tick that the map was made for, seeking back if the run has moved on. */
export async function playCell(cell: number): Promise<void> {
  const { chart } = useShotMap.getState();
  if (typeof chart === 'string') return;
  if (!usePlay.getState().session) await startPlay();
  usePlay.setState({ aim: null });
  useShotMap.setState({ watching: true });
  withSession((session) => session.fire(shotOf(chart, cell), chart.tick));
  if (usePlay.getState().mode === 'paused') togglePause();
}
