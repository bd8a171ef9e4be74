import { memo, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import { percent } from '../../../src-shared/analysis/difficulty.ts';
import type { Probe } from '../../../src-shared/analysis/jobs/probe.ts';
import {
  bestCell,
  cellCount,
  nearestProbe,
  type Probes,
  type ShotGrid,
} from '../../../src-shared/analysis/shot-map.ts';
import { clamp } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { shadeOf, SHOT_RAMP } from '../../drawing/heat.ts';
import { ARROWS } from '../../ui/keys.ts';
import { playCell, pointAt, useShotMap } from './shot-map.ts';

interface Props {
  grid: ShotGrid;
  probes: Probes;
  /** Shades by progress on the level's goals, and not by points. */
  byGoals: boolean;
}

/** Cells for one press of an arrow with Shift, and between the labels of an axis. */
const LEAP = 4;

export function mostPoints(probes: Probes): number {
  return probes.reduce((most, probe) => Math.max(most, probe?.points ?? 0), 1);
}

function cellAt({ angles, powers }: ShotGrid, column: number, row: number): number {
  return clamp(row, 0, powers.length - 1) * angles.length + clamp(column, 0, angles.length - 1);
}

function placeOf({ angles }: ShotGrid, cell: number): Vec {
  return [cell % angles.length, Math.floor(cell / angles.length)];
}

function markOf({ won, fails, achieved }: Probe): string | number | undefined {
  if (won) return 'win';
  return fails !== null ? '×' : Math.max(0, achieved) || undefined;
}

const Cells = memo(function Cells({ grid, probes, byGoals }: Props): ReactElement[] {
  const most = byGoals ? 100 : mostPoints(probes);
  const valueOf = ({ headway, points, harms }: Probe): number =>
    byGoals ? Math.round(100 * headway) : Math.max(points, Number(harms));
  return Array.from({ length: cellCount(grid) }, (_, cell) => {
    const [own, near] = [probes[cell], nearestProbe(grid, probes, cell)];
    const shade = near && shadeOf(SHOT_RAMP, valueOf(near), most);
    const mark = own && markOf(own);
    return <span key={cell} data-mark={mark} style={{ background: shade?.fill, color: shade?.ink }} />;
  });
});

function Cursor({ grid }: { grid: ShotGrid }): ReactElement | null {
  const cursor = useShotMap((map) => map.cursor);
  if (cursor === null) return null;
  const [column, row] = placeOf(grid, cursor);
  return <span className="cursor" style={{ gridArea: `${row + 1} / ${column + 1} / span 1 / span 1` }} />;
}

/** Angle across, power up. */
export function ShotHeat({
  grid,
  probes,
  byGoals,
  describedBy,
}: Props & { describedBy: string }): ReactElement {
  const { angles, powers } = grid;
  const cellUnder = ({ currentTarget, clientX, clientY }: MouseEvent): number => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return cellAt(
      grid,
      Math.floor(((clientX - left) / width) * angles.length),
      Math.floor(((clientY - top) / height) * powers.length),
    );
  };
  const cursorOrBest = (): number =>
    useShotMap.getState().cursor ?? bestCell(probes) ?? cellAt(grid, angles.length / 2, 0);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cell = cursorOrBest();
    const [column, row] = placeOf(grid, cell);
    const [step, cells] = [ARROWS[event.key], event.shiftKey ? LEAP : 1];
    if (step) pointAt(cellAt(grid, column + step[0] * cells, row + step[1] * cells));
    else if (event.key === 'Home') pointAt(bestCell(probes) ?? cell);
    else if (event.key === 'Enter' || event.key === ' ') void playCell(cell);
    else return;
    event.preventDefault();
  };

  return (
    <div className="shot-heat" style={{ '--columns': angles.length, '--rows': powers.length } as object}>
      <div className="powers" aria-hidden>
        {powers.map((power, row) => (
          <span key={power}>{row % (LEAP + 1) === 0 && percent(power)}</span>
        ))}
      </div>
      <div
        className="cells"
        role="application"
        aria-label="Shots by angle and power"
        aria-describedby={describedBy}
        tabIndex={0}
        style={{ background: SHOT_RAMP[0]!.fill }}
        onPointerMove={(event) => pointAt(cellUnder(event))}
        onPointerLeave={() => pointAt(null)}
        onClick={(event) => void playCell(cellUnder(event))}
        onFocus={() => pointAt(cursorOrBest())}
        onBlur={() => pointAt(null)}
        onKeyDown={onKeyDown}
      >
        <Cells grid={grid} probes={probes} byGoals={byGoals} />
        <Cursor grid={grid} />
      </div>
      <div className="angles" aria-hidden>
        {angles.map((angle, column) => (
          <span key={angle}>{column % LEAP === 0 && `${angle}°`}</span>
        ))}
      </div>
    </div>
  );
}
