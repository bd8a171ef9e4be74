import { Lightbulb, Scale, SearchX, TriangleAlert } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { cautionsOf, difficultyOf, gradeOf, percent } from '../../../src-shared/analysis/difficulty.ts';
import type { Contents } from '../../../src-shared/model/contents.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { capitalised, nounsOf } from '../../../src-shared/model/nouns.ts';
import type { Nouns } from '../../../src-shared/model/scene.ts';
import { attempt } from '../../editor/attempt.tsx';
import { useAnalysis } from '../../editor/background/task.ts';
import { editLevels } from '../../editor/documents/edits.ts';
import { settingText } from '../../editor/documents/level-texts.ts';
import { currentProject } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { balanceLevels, useBalance } from '../balance/index.ts';
import { Badge, CHECKING, LevelStatusBadge } from '../health/index.ts';
import { MEANINGS } from '../winnable/index.ts';
import { useCheckAll } from './check-all.tsx';
import type { PackRow } from './pack-rows.ts';
import type { SortKey } from './table-view.ts';
import { isOff } from './wanted-curve.tsx';

export interface Column {
  id: string;
  title: string;
  meaning?: string;
  isNumber?: boolean;
  key: SortKey;
  /** Null is shown as a dash. */
  cell: (row: PackRow) => ReactNode;
}

/** What the curve asks of a level and, if it is off that, a way to Balance it. */
function Wanted({ row, wanted }: { row: PackRow; wanted: number }): ReactElement {
  const { level, name, difficulty } = row;
  const isBusy = useAnalysis(({ task }) => task !== null);
  const found = useBalance(({ reports }) => reports.get(level.file)?.balance);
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

function Status({ row: { level, noWin } }: { row: PackRow }): ReactElement {
  const id = useId();
  const checking = useCheckAll((state) => state.checking === level.file);
  if (checking) return <Badge {...CHECKING} />;
  return noWin ? (
    <Badge text="No win found" tone="warning" icon={SearchX} />
  ) : (
    <LevelStatusBadge level={level} id={id} />
  );
}

function difficultyCell({ figures, difficulty }: PackRow): ReactNode {
  if (!figures || difficulty === null) return null;
  const caution = cautionsOf(figures, nounsOf(currentProject())).find(({ serious }) => serious);
  return (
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
  );
}

export const FIGURE_COLUMNS: Column[] = [
  {
    id: 'status',
    title: 'Status',
    key: ({ level, noWin }, troubled) => Number(!noWin && !troubled.has(level.file)),
    cell: (row) => <Status row={row} />,
  },
  {
    id: 'stars',
    title: '3 stars',
    meaning: 'The score that earns three stars',
    isNumber: true,
    key: ({ stars }) => stars && stars[2],
    cell: ({ stars }) =>
      stars && <span title={`Two stars at ${formatScore(stars[1])}`}>{formatScore(stars[2])}</span>,
  },
  {
    id: 'forgiveness',
    title: 'Forgives',
    meaning: MEANINGS.forgiveness,
    isNumber: true,
    key: ({ figures }) => figures && figures.forgiveness,
    cell: ({ figures }) => figures && percent(figures.forgiveness),
  },
  {
    id: 'luck',
    title: 'Random',
    meaning: MEANINGS.luck,
    isNumber: true,
    key: ({ figures }) => figures && figures.randomWinRate,
    cell: ({ figures }) => figures && percent(figures.randomWinRate),
  },
  {
    id: 'difficulty',
    title: 'Difficulty',
    meaning: MEANINGS.difficulty,
    key: (row) => row.difficulty,
    cell: difficultyCell,
  },
];

export const WANTED_COLUMN: Column = {
  id: 'wanted',
  title: 'Wanted',
  key: ({ wanted }) => wanted,
  cell: (row) => (row.wanted === null ? null : <Wanted row={row} wanted={row.wanted} />),
};

type Tally = Contents['props'];

const totalOf = (tally: Tally): number => tally.reduce((sum, [, count]) => sum + count, 0);
const listOf = (tally: Tally): string => tally.map(([name, count]) => `${count} ${name}`).join(', ');

function countColumn(id: 'props' | 'targets', title: string): Column {
  return {
    id,
    title,
    isNumber: true,
    key: ({ contents }) => contents && totalOf(contents[id]),
    cell: ({ contents }) => contents && <span title={listOf(contents[id])}>{totalOf(contents[id])}</span>,
  };
}

const clipped = (text: string): ReactNode =>
  text === '' ? null : (
    <span className="truncated clipped" title={text}>
      {text}
    </span>
  );

function notesCell({ level, name, notes }: PackRow): ReactNode {
  const change = (text: string): Promise<unknown> =>
    editLevels([level.file], 'Notes', settingText('notes', text));
  return level.error ? null : (
    <TextField
      label={`Notes on ${name}`}
      short=""
      value={notes}
      placeholder="–"
      onChange={(text) => void attempt('The notes could not be changed', () => change(text))}
    />
  );
}

export function contentColumns({ target, projectile }: Nouns): Column[] {
  return [
    countColumn('props', 'Props'),
    countColumn('targets', capitalised(target.other)),
    {
      id: 'birds',
      title: capitalised(projectile.other),
      key: ({ contents }) => contents && contents.birds.length,
      cell: ({ contents }) => contents && clipped(contents.birds.join(', ')),
    },
    {
      id: 'materials',
      title: 'Materials',
      key: ({ contents }) => contents?.materials[0]?.[0] ?? null,
      cell: ({ contents }) => contents && clipped(listOf(contents.materials)),
    },
    {
      id: 'notes',
      title: 'Notes',
      meaning: 'Your own. Players never see them',
      key: ({ notes }) => notes || null,
      cell: notesCell,
    },
  ];
}
