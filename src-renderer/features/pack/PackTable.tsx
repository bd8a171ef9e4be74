import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useRef, type MouseEvent, type ReactElement } from 'react';
import { useRem } from '../../ui/rem.ts';
import { showLevel } from '../levels/index.ts';
import type { Column } from './columns.tsx';
import type { PackRow } from './pack-rows.ts';
import { cycleSort, tick, useTableView } from './table-view.ts';

/** In rem, as in the style sheet. */
const ROW_HEIGHT = 1.625;

function Heading({ id, title, meaning, isNumber }: Omit<Column, 'key' | 'cell'>): ReactElement {
  const sort = useTableView((view) => (view.sort?.column === id ? view.sort : null));
  const Arrow = sort?.descending ? ArrowDown : ArrowUp;
  return (
    <th
      scope="col"
      title={meaning}
      data-column={id}
      data-number={isNumber}
      aria-sort={sort ? (sort.descending ? 'descending' : 'ascending') : undefined}
    >
      <button type="button" className="badge" onClick={() => cycleSort(id)}>
        {title}
        {sort && <Arrow aria-hidden />}
      </button>
    </th>
  );
}

interface RowProps {
  row: PackRow;
  place: number;
  columns: Column[];
  ticked: boolean;
  onTick: (on: boolean, isRange: boolean) => void;
}

function Row({ row, place, columns, ticked, onTick }: RowProps): ReactElement {
  const { level, name, number, current } = row;
  const open = ({ target }: MouseEvent): void => {
    if (!(target as Element).closest('label')) void showLevel(level.file);
  };
  return (
    <tr data-current={current} aria-rowindex={place} onClick={open}>
      <td data-column="tick">
        <label>
          <input
            type="checkbox"
            aria-label={`Select ${name}`}
            checked={ticked}
            onChange={({ target, nativeEvent }) =>
              onTick(target.checked, (nativeEvent as PointerEvent).shiftKey)
            }
          />
        </label>
      </td>
      <th scope="row">
        <button type="button" className="truncated" aria-current={current} aria-label={name} title={name}>
          <span className="muted">{number ?? 'Draft'}</span> {name}
        </button>
      </th>
      {columns.map(({ id, isNumber, cell }) => (
        <td key={id} data-column={id} data-number={isNumber}>
          {cell(row) ?? <span className="muted">–</span>}
        </td>
      ))}
    </tr>
  );
}

interface Props {
  rows: PackRow[];
  columns: Column[];
  /** The names to put above each episode's rows, if any. */
  episodes: string[] | null;
}

/** A virtualised table: only the rows in view are rendered. */
export function PackTable({ rows, columns, episodes }: Props): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const lastTicked = useRef<string>(undefined);
  const ticked = new Set(useTableView((view) => view.ticked));
  const rowHeight = useRem() * ROW_HEIGHT;
  const lines = rows.flatMap((row, index) =>
    episodes && rows[index - 1]?.episode !== row.episode ? [episodes[row.episode]!, row] : [row],
  );
  // oxlint-disable-next-line react/incompatible-library -- This concerns React Compiler, which the build does not use.
  const virtualizer = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 6,
    useFlushSync: false,
  });
  const inView = virtualizer.getVirtualItems().map(({ index }) => index);
  const gap = (count: number): ReactElement | null =>
    count > 0 ? <tr aria-hidden style={{ height: count * rowHeight }} /> : null;
  const tickedCount = rows.filter(({ level }) => ticked.has(level.file)).length;
  const tickAll = (on: boolean): void =>
    useTableView.setState({ ticked: on ? rows.map(({ level }) => level.file) : [] });
  return (
    <div className="dock-table" ref={scroller}>
      <table aria-label="Levels of the pack" aria-rowcount={lines.length + 1}>
        <thead>
          <tr aria-rowindex={1}>
            <td data-column="tick">
              <label>
                <input
                  type="checkbox"
                  aria-label="Select every level shown"
                  checked={tickedCount > 0 && tickedCount === rows.length}
                  ref={(box) => {
                    if (box) box.indeterminate = tickedCount > 0 && tickedCount < rows.length;
                  }}
                  onChange={({ target }) => tickAll(target.checked)}
                />
              </label>
            </td>
            <Heading id="name" title="Level" />
            {columns.map(({ id, title, meaning, isNumber }) => (
              <Heading key={id} {...{ id, title, meaning, isNumber }} />
            ))}
          </tr>
        </thead>
        <tbody>
          {gap(inView[0] ?? 0)}
          {inView.map((index) => {
            const line = lines[index]!;
            if (typeof line === 'string')
              return (
                <tr key={index} className="episode-name" aria-rowindex={index + 2}>
                  <td colSpan={columns.length + 2}>{line}</td>
                </tr>
              );
            const { file } = line.level;
            const onTick = (on: boolean, isRange: boolean): void => {
              tick(rows, file, on, isRange ? lastTicked.current : undefined);
              lastTicked.current = file;
            };
            return (
              <Row
                key={line.key}
                row={line}
                place={index + 2}
                columns={columns}
                ticked={ticked.has(file)}
                onTick={onTick}
              />
            );
          })}
          {gap(lines.length - 1 - (inView.at(-1) ?? -1))}
        </tbody>
      </table>
      {rows.length === 0 && <p className="empty">No level matches. Clear the search, or show all levels.</p>}
    </div>
  );
}
