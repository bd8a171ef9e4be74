import type { ReactElement } from 'react';
import { HARDEST } from '../../../src-shared/analysis/difficulty.ts';
import { showLevel } from '../levels/index.ts';
import { steepestSpike, type PackRow } from './pack-rows.ts';

/** The most labels along the bottom axis. */
const MOST_LABELS = 12;

const heightOf = (difficulty: number): string => `${100 - (100 * difficulty) / HARDEST}%`;

function captionOf(rows: PackRow[]): string {
  const measured = rows.filter(({ difficulty }) => difficulty !== null).length;
  const spike = steepestSpike(rows);
  if (spike) return `A steep rise from “${spike[0].name}” to “${spike[1].name}”.`;
  if (measured === 0) return 'Press Check all to plot the difficulty.';
  return measured < rows.length
    ? `Difficulty, with ${measured} of ${rows.length} levels measured.`
    : 'Difficulty, in the order of play.';
}

/** The table beside it has the same values, and provides keyboard access. */
export function DifficultyCurve({ rows }: { rows: PackRow[] }): ReactElement {
  const across = (place: number): string => `${(100 * place) / rows.length}%`;
  const labelEvery = Math.ceil(rows.length / MOST_LABELS);
  return (
    <figure className="curve" data-dense={labelEvery > 2}>
      <svg role="img" aria-label="Difficulty curve">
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
        {rows.map(({ key, level, name, number, current, difficulty }, index) => (
          <g key={key} className="stop" data-current={current} onClick={() => void showLevel(level.file)}>
            <title>{`${name}: ${difficulty?.toFixed(1) ?? 'not measured'}`}</title>
            <rect x={across(index)} width={across(1)} height="100%" />
            {difficulty !== null && <circle cx={across(index + 0.5)} cy={heightOf(difficulty)} />}
            {index % labelEvery === 0 && (
              <text x={across(index + 0.5)} y="100%" dy="1.25em" textAnchor="middle">
                {number}
              </text>
            )}
          </g>
        ))}
      </svg>
      <figcaption className="help">{captionOf(rows)}</figcaption>
    </figure>
  );
}
