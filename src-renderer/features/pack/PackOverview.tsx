import { useEffect, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { projectNouns } from '../../editor/documents/project-tuning.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { isTroubled, keepPackRead, keepSurveying, useSurvey } from '../health/index.ts';
import { useRecalledMeasurements } from '../winnable/index.ts';
import { contentColumns, FIGURE_COLUMNS, WANTED_COLUMN } from './columns.tsx';
import type { PlayersMarks } from './DifficultyCurve.tsx';
import { usePackRows } from './pack-rows.ts';
import { PackCurve } from './PackCurve.tsx';
import { PackTable } from './PackTable.tsx';
import { shownRows, useTableView, type SortKey } from './table-view.ts';
import { TableBar } from './TableBar.tsx';

const byName: SortKey = ({ name }) => name;

/** Each level's status, figures and contents, and the curve that they make. */
export function PackOverview({ players }: { players: PlayersMarks }): ReactElement {
  useEffect(keepSurveying, []);
  useEffect(keepPackRead, []);
  useRecalledMeasurements();
  const episodes = useWorkspace(({ project }) => project?.episodes) ?? [];
  const rows = usePackRows();
  const view = useTableView();
  const needsStatus = view.filter === 'troubled' || view.sort?.column === 'status';
  const troubled = useSurvey(
    useShallow((survey) =>
      needsStatus ? rows.flatMap(({ level }) => (isTroubled(level, survey) ? level.file : [])) : [],
    ),
  );
  if (rows.length === 0)
    return <p className="empty">No levels yet. Make one to see how the pack shapes up.</p>;

  const hasCurve = rows.some(({ wanted }) => wanted !== null);
  const tables = {
    figures: [...FIGURE_COLUMNS, ...(hasCurve ? [WANTED_COLUMN] : [])],
    contents: contentColumns(projectNouns()),
  };
  const sorted = Object.values(tables)
    .flat()
    .find(({ id }) => id === view.sort?.column);
  const shown = shownRows(rows, view, new Set(troubled), view.sort?.column === 'name' ? byName : sorted?.key);
  const ticked = new Set(view.ticked);
  return (
    <div className="dock-panel">
      <div className="stack">
        <TableBar ticked={shown.filter(({ level }) => ticked.has(level.file))} />
        <PackTable
          rows={shown}
          columns={tables[view.columns]}
          episodes={episodes.length > 1 && !view.sort ? episodes.map(({ name }) => name) : null}
        />
      </div>
      {view.columns === 'figures' && (
        <PackCurve rows={rows.filter(({ number }) => number !== null)} players={players} />
      )}
    </div>
  );
}
