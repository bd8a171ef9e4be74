import type { ReactElement } from 'react';
import { CURVE_TOLERANCE } from '../../../src-shared/analysis/curve.ts';
import { HARDEST } from '../../../src-shared/analysis/difficulty.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { showLevel } from '../levels/index.ts';
import { steepestSpike, type PackRow } from './pack-rows.ts';
import { useStroke } from './use-stroke.ts';
import { isOff } from './wanted-curve.tsx';

/** The most labels along the bottom axis. */
const MOST_LABELS = 12;

/** By file, the difficulty that playtesters met. */
export type PlayersMarks = ReadonlyMap<string, { difficulty: number; isSure: boolean }>;

const heightOf = (difficulty: number): string => `${100 - (100 * difficulty) / HARDEST}%`;

function captionOf(rows: PackRow[], isDrawing: boolean): string {
  if (isDrawing) return 'Drag across the chart to draw your curve.';
  const off = rows.filter(isOff).length;
  if (off > 0)
    return `${plural(off, 'level')} ${off === 1 ? 'is' : 'are'} off the curve by more than ${CURVE_TOLERANCE}.`;
  const measured = rows.filter(({ difficulty }) => difficulty !== null).length;
  const spike = steepestSpike(rows);
  if (spike) return `A steep rise from “${spike[0].name}” to “${spike[1].name}”.`;
  if (measured === 0) return 'Press Check all to plot the difficulty.';
  return measured < rows.length
    ? `Difficulty, with ${measured} of ${rows.length} levels measured.`
    : 'Difficulty, in the order of play.';
}

/** The curve that is wanted, and the band round it in which a level is on it. */
function WantedCurve({ rows }: { rows: PackRow[] }): ReactElement {
  const episodes = [...new Set(rows.map(({ episode }) => episode))];
  return (
    <svg viewBox={`0 0 ${rows.length} ${HARDEST}`} preserveAspectRatio="none" className="wanted">
      {episodes.map((episode) => {
        const stops = rows.flatMap((row, index) =>
          row.episode === episode && row.wanted !== null ? { x: index + 0.5, y: HARDEST - row.wanted } : [],
        );
        if (stops.length === 0) return null;
        const points = [
          { ...stops[0]!, x: stops[0]!.x - 0.5 },
          ...stops,
          { ...stops.at(-1)!, x: stops.at(-1)!.x + 0.5 },
        ];
        const shifted = (by: number): string[] =>
          points.map(({ x, y }) => `${x},${clamp(y + by, 0, HARDEST)}`);
        return (
          <g key={episode}>
            <polygon
              points={[...shifted(-CURVE_TOLERANCE), ...shifted(CURVE_TOLERANCE).toReversed()].join(' ')}
            />
            <polyline points={shifted(0).join(' ')} />
          </g>
        );
      })}
    </svg>
  );
}

/** The table beside it has the same values, and provides keyboard access. */
export function DifficultyCurve({
  rows: saved,
  players,
  isDrawing,
}: {
  rows: PackRow[];
  players: PlayersMarks;
  isDrawing: boolean;
}): ReactElement {
  const { stroke, handlers } = useStroke(saved);
  const rows = saved.map((row) => ({ ...row, wanted: stroke.get(row.key) ?? row.wanted }));
  const across = (place: number): string => `${(100 * place) / rows.length}%`;
  const labelEvery = Math.ceil(rows.length / MOST_LABELS);
  return (
    <figure className="curve" data-dense={labelEvery > 2} data-drawing={isDrawing}>
      <svg role="img" aria-label="Difficulty curve" {...(isDrawing && handlers)}>
        {rows.length > 0 && <WantedCurve rows={rows} />}
        {[0, HARDEST / 2, HARDEST].map((mark) => (
          <g key={mark}>
            <line className="rule" x2="100%" y1={heightOf(mark)} y2={heightOf(mark)} />
            <text x={-6} y={heightOf(mark)} dy="0.35em" textAnchor="end">
              {mark}
            </text>
          </g>
        ))}
        {rows.map(({ key, episode, difficulty }, index) => {
          const before = rows[index - 1];
          if (before && before.episode !== episode)
            return (
              <line key={key} className="episode-rule" x1={across(index)} x2={across(index)} y2="100%" />
            );
          if (!before || before.difficulty === null || difficulty === null) return null;
          return (
            <line
              key={key}
              className="trend"
              x1={across(index - 0.5)}
              y1={heightOf(before.difficulty)}
              x2={across(index + 0.5)}
              y2={heightOf(difficulty)}
            />
          );
        })}
        {rows.map(({ key, level, name, number, current, difficulty, wanted }, index) => (
          <g
            key={key}
            className="stop"
            data-current={current}
            data-off={isOff(rows[index]!)}
            onClick={() => void showLevel(level.file)}
          >
            <title>{`${name}: ${difficulty?.toFixed(1) ?? 'not measured'}${wanted === null ? '' : `, wanted ${wanted.toFixed(1)}`}${players.has(level.file) ? `, players ${players.get(level.file)!.difficulty.toFixed(1)}` : ''}`}</title>
            <rect x={across(index)} width={across(1)} height="100%" />
            {difficulty !== null && <circle cx={across(index + 0.5)} cy={heightOf(difficulty)} />}
            {players.has(level.file) && (
              <svg
                x={across(index + 0.5)}
                y={heightOf(players.get(level.file)!.difficulty)}
                className="players"
              >
                <path d="M0 -5L5 0L0 5L-5 0Z" data-sure={players.get(level.file)!.isSure} />
              </svg>
            )}
            {index % labelEvery === 0 && (
              <text x={across(index + 0.5)} y="100%" dy="1.25em" textAnchor="middle">
                {number}
              </text>
            )}
          </g>
        ))}
      </svg>
      <figcaption className="help">
        {captionOf(rows, isDrawing)}
        {players.size > 0 && !isDrawing && ' Diamonds are playtesters; hollow ones, too few to tell.'}
      </figcaption>
    </figure>
  );
}
