import pMap from 'p-map';
import { create } from 'zustand';
import type { Attempt } from '../../../src-shared/analysis/jobs/play.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { Level, PlaytestAttempt } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { dot, isolated, line, type Canvas } from '../../drawing/pen.ts';
import { THEME } from '../../drawing/theme.ts';
import { isRunning } from '../../editor/commands/command.ts';
import { pixels } from '../../editor/stage/camera.ts';
import { pool } from '../../editor/workers/pool.ts';

interface Traced {
  paths: Vec[][];
  won: boolean;
}

interface Fan {
  /** The state of the level that the rest is of. */
  level: Level | null;
  traced: ReadonlyMap<PlaytestAttempt, Traced>;
  /** How attempts at older versions end in this one, once they have been tried. */
  retried: ReadonlyMap<PlaytestAttempt, Attempt>;
  pointedAt: PlaytestAttempt | null;
}

export const useFan = create<Fan>(() => ({
  level: null,
  traced: new Map(),
  retried: new Map(),
  pointedAt: null,
}));

/** Attempts that are traced between two repaints. */
const BATCH = 16;

/** Traces every shot of these attempts onto the stage, until the returned function is called. */
export function showFan(level: Level, attempts: PlaytestAttempt[], older: PlaytestAttempt[]): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  const blueprint = blueprintOf(level);
  const isOlder = new Set(older);
  const trace = async (attempt: PlaytestAttempt): Promise<[PlaytestAttempt, Traced, Attempt | undefined]> => {
    const game = { blueprint, shots: attempt.shots, orders: attempt.orders };
    const retried = isOlder.has(attempt) ? await pool.run('replay', game, signal) : undefined;
    const paths = await pool.run('traceShots', game, signal);
    return [attempt, { paths, won: (retried ?? attempt).outcome === 'won' }, retried];
  };
  const traceAll = async (all: PlaytestAttempt[]): Promise<void> => {
    for (let start = 0; start < all.length; start += BATCH) {
      const batch = await pMap(all.slice(start, start + BATCH), trace, { concurrency: pool.size });
      useFan.setState(({ traced, retried }) => ({
        traced: new Map([...traced, ...batch.map(([attempt, paths]) => [attempt, paths] as const)]),
        retried: new Map([
          ...retried,
          ...batch.flatMap(([attempt, , ending]) => (ending ? [[attempt, ending] as const] : [])),
        ]),
      }));
    }
  };
  useFan.setState({ ...useFan.getInitialState(), level });
  // A run that fails has no trail. Watching the attempt says why.
  traceAll([...older, ...attempts]).catch(() => {});
  return () => {
    stopping.abort();
    useFan.setState(useFan.getInitialState());
  };
}

function drawPaths(canvas: Canvas, { paths, won }: Traced, widthPixels: number): void {
  const colour = won ? THEME.stage.added : THEME.stage.trouble;
  for (const path of paths) {
    line(canvas, path, colour, pixels(widthPixels));
    dot(canvas, path.at(-1)!, pixels(widthPixels + 1.5), colour);
  }
}

export function paintFan(canvas: Canvas, level: Level): void {
  const { level: traced, traced: all, pointedAt } = useFan.getState();
  if (traced !== level || isRunning()) return;
  const pointed = pointedAt && all.get(pointedAt);
  isolated(canvas, () => {
    // The more trails, the fainter each, so that the fan is darkest where most players aim.
    canvas.globalAlpha = Math.max(0.1, Math.min(0.8, 1.6 / Math.sqrt(all.size))) * (pointed ? 0.35 : 1);
    for (const each of all.values()) drawPaths(canvas, each, 1.5);
  });
  if (pointed) drawPaths(canvas, pointed, 3);
}
