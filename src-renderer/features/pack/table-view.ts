import { create } from 'zustand';
import { plainText } from '../../../src-shared/model/find.ts';
import type { PackRow } from './pack-rows.ts';
import { isOff } from './wanted-curve.tsx';

export const FILTERS = {
  all: 'All levels',
  troubled: 'Need attention',
  drafts: 'Drafts',
  noted: 'With notes',
  off_curve: 'Off the curve',
} as const;

/** How the pack's table is shown. None of it changes the order of play. */
export interface TableView {
  columns: 'figures' | 'contents';
  search: string;
  filter: keyof typeof FILTERS;
  /** Null for the order of play. */
  sort: { column: string; descending: boolean } | null;
  /** The files of the ticked levels. */
  ticked: string[];
}

export const useTableView = create<TableView>(() => ({
  columns: 'figures',
  search: '',
  filter: 'all',
  sort: null,
  ticked: [],
}));

/** Up, then down, then back to the order of play. */
export function cycleSort(column: string): void {
  useTableView.setState(({ sort }) => {
    if (sort?.column !== column) return { sort: { column, descending: false } };
    return { sort: sort.descending ? null : { column, descending: true } };
  });
}

export type SortKey = (row: PackRow, troubled: ReadonlySet<string>) => number | string | null;

function textOf({ name, notes, contents }: PackRow): string {
  const { props = [], materials = [], targets = [], birds = [] } = contents ?? {};
  return plainText(
    [name, notes, ...[...props, ...materials, ...targets].map(([each]) => each), ...birds].join('\n'),
  );
}

/** The rows that pass the filter and have each word of the search. Those with no value to sort by come last. */
export function shownRows(
  rows: PackRow[],
  { search, filter, sort }: Pick<TableView, 'search' | 'filter' | 'sort'>,
  troubled: ReadonlySet<string>,
  keyOf: SortKey | undefined,
): PackRow[] {
  const passes: Record<TableView['filter'], (row: PackRow) => boolean> = {
    all: () => true,
    troubled: ({ level, noWin }) => noWin || troubled.has(level.file),
    drafts: ({ level }) => level.draft,
    noted: ({ notes }) => notes !== '',
    off_curve: isOff,
  };
  const words = plainText(search).split(/\s+/).filter(Boolean);
  const shown = rows.filter(
    (row) => passes[filter](row) && words.every((word) => textOf(row).includes(word)),
  );
  if (!sort || !keyOf) return shown;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return shown
    .map((row) => ({ row, key: keyOf(row, troubled) }))
    .sort(({ key: a }, { key: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      const order = typeof a === 'number' ? a - Number(b) : compare(a, String(b));
      return sort.descending ? -order : order;
    })
    .map(({ row }) => row);
}

/** Ticks a level or clears it. With `from`, so are all the shown levels between the two. */
export function tick(shown: PackRow[], file: string, on: boolean, from?: string): void {
  const files = shown.map(({ level }) => level.file);
  const ends = [file, from !== undefined && files.includes(from) ? from : file].map((end) =>
    files.indexOf(end),
  );
  const range = new Set(files.slice(Math.min(...ends), Math.max(...ends) + 1));
  useTableView.setState(({ ticked }) => ({
    ticked: [...ticked.filter((other) => !range.has(other)), ...(on ? range : [])],
  }));
}
