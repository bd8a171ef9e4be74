import { Lightbulb, Scale, SearchX, TriangleAlert } from 'lucide-react';
import { useEffect, useId, type ReactElement } from 'react';
import { cautionsOf, difficultyOf, gradeOf, percent } from '../../../src-shared/analysis/difficulty.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { nounsOf } from '../../../src-shared/model/nouns.ts';
import { attempt } from '../../editor/attempt.tsx';
import { useAnalysis } from '../../editor/background/task.ts';
import { currentProject, useWorkspace } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { balanceLevels, useBalance } from '../balance/index.ts';
import { Badge, CHECKING, keepSurveying, LevelStatusBadge } from '../health/index.ts';
import { showLevel } from '../levels/index.ts';
import { MEANINGS, useRecalledMeasurements } from '../winnable/index.ts';
import { useCheckAll } from './check-all.tsx';
import { keepFactsRead } from './level-facts.ts';
import { PackCurve } from './PackCurve.tsx';
import { usePackRows, type PackRow } from './pack-rows.ts';
import { isOff } from './wanted-curve.tsx';

const NONE = <span className="muted">–</span>;

/** What the curve asks of a level and, if it is off that, a way to Balance it. */
function Wanted({ row }: { row: PackRow }): ReactElement {
  const { level, name, wanted, difficulty } = row;
  const isBusy = useAnalysis(({ task }) => task !== null);
  const found = useBalance(({ reports }) => reports.get(level.file)?.balance);
  if (wanted === null) return NONE;
  if (!isOff(row)) return <span className="muted">{wanted.toFixed(1)}</span>;
  const isReady =
    found?.result === 'suggested' && found.target === wanted && difficultyOf(found.before) === difficulty;
  const balance = (): Promise<void> => balanceLevels([{ file: level.file, difficulty: wanted }]);
  return (
    <span className="badge warning">
      <strong>{wanted.toFixed(1)}</strong>
      {isReady ? (
        <Button look="quiet" icon={Lightbulb} tip={`See the suggestions for ${name}`} />
      ) : (
        <Button
          look="quiet"
          icon={Scale}
          tip={`Balance ${name} to ${wanted.toFixed(1)}`}
          disabled={isBusy}
          onClick={() => void attempt('Balance failed', balance)}
        />
      )}
    </span>
  );
}

function Row({ row, hasCurve }: { row: PackRow; hasCurve: boolean }): ReactElement {
  const { level, name, number, current, stars, figures, difficulty, noWin } = row;
  const id = useId();
  const checking = useCheckAll((state) => state.checking === level.file);
  const caution = figures && cautionsOf(figures, nounsOf(currentProject())).find(({ serious }) => serious);
  return (
    <tr data-current={current} onClick={() => void showLevel(level.file)}>
      <th scope="row">
        <button type="button" className="truncated" aria-current={current} aria-label={name} title={name}>
          <span className="muted">{number ?? 'Draft'}</span> {name}
        </button>
      </th>
      <td>
        {checking ? (
          <Badge {...CHECKING} />
        ) : noWin ? (
          <Badge text="No win found" tone="warning" icon={SearchX} />
        ) : (
          <LevelStatusBadge level={level} id={id} />
        )}
      </td>
      <td title={stars ? `Two stars at ${formatScore(stars[1])}` : undefined}>
        {stars ? formatScore(stars[2]) : NONE}
      </td>
      <td>{figures ? percent(figures.forgiveness) : NONE}</td>
      <td>{figures ? percent(figures.randomWinRate) : NONE}</td>
      <td>
        {difficulty === null ? (
          NONE
        ) : (
          <span className="badge">
            <strong>{difficulty.toFixed(1)}</strong> <span className="grade">{gradeOf(difficulty)}</span>
            {caution && (
              <span
                className="warning badge"
                role="img"
                aria-label={caution.title}
                title={`${caution.title}. ${caution.advice}`}
              >
                <TriangleAlert aria-hidden />
              </span>
            )}
          </span>
        )}
      </td>
      {hasCurve && (
        <td>
          <Wanted row={row} />
        </td>
      )}
    </tr>
  );
}

/** Each level's status, stars and difficulty, and the curve that they make. */
export function PackOverview(): ReactElement {
  useEffect(keepSurveying, []);
  useEffect(keepFactsRead, []);
  useRecalledMeasurements();
  const episodes = useWorkspace(({ project }) => project?.episodes) ?? [];
  const rows = usePackRows();
  const played = rows.filter(({ number }) => number !== null);
  const hasCurve = rows.some(({ wanted }) => wanted !== null);
  if (rows.length === 0)
    return <p className="empty">No levels yet. Make one to see how the pack shapes up.</p>;
  return (
    <div className="insight-panel">
      <div className="pack-table">
        <table aria-label="Levels of the pack">
          <thead>
            <tr>
              <th scope="col">Level</th>
              <th scope="col">Status</th>
              <th scope="col" title="The score that earns three stars">
                3 stars
              </th>
              <th scope="col" title={MEANINGS.forgiveness}>
                Forgives
              </th>
              <th scope="col" title={MEANINGS.luck}>
                Random
              </th>
              <th scope="col" title={MEANINGS.difficulty}>
                Difficulty
              </th>
              {hasCurve && <th scope="col">Wanted</th>}
            </tr>
          </thead>
          {episodes.map(({ name }, episode) => (
            // oxlint-disable-next-line react/no-array-index-key -- An episode has no id.
            <tbody key={episode}>
              {episodes.length > 1 && (
                <tr className="episode-name">
                  <th scope="rowgroup" colSpan={hasCurve ? 7 : 6}>
                    {name}
                  </th>
                </tr>
              )}
              {rows.flatMap((row) =>
                row.episode === episode ? <Row key={row.key} row={row} hasCurve={hasCurve} /> : [],
              )}
            </tbody>
          ))}
        </table>
      </div>
      <PackCurve rows={played} />
    </div>
  );
}
