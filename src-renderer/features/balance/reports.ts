import { create } from 'zustand';
import type { Balance } from '../../../src-shared/analysis/balance/balance.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { sameData } from '../../../src-shared/model/json.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { currentCastFault } from '../../editor/documents/level-cast.ts';
import { currentLevel, useWorkspace } from '../../editor/documents/workspace.ts';
import { memoLast } from '../../editor/memo.ts';

export interface Report {
  /** The state of the level that was balanced. */
  level: Level;
  balance: Balance;
}

interface Reports {
  /** By file. */
  reports: ReadonlyMap<string, Report>;
  /** The suggestion whose ghost is on the stage. */
  pointedAt: number;
}

export const useBalance = create<Reports>(() => ({ reports: new Map(), pointedAt: 0 }));

export function keepReport(file: string, report: Report): void {
  useBalance.setState(({ reports }) => ({ reports: new Map(reports).set(file, report), pointedAt: 0 }));
}

export function dismissReport(file: string): void {
  useBalance.setState(({ reports }) => ({
    reports: new Map([...reports].filter(([other]) => other !== file)),
  }));
}

/** A suggestion replaces the objects, so even a new name or lock outdates it. */
const isAlike = memoLast(
  (a: Level, b: Level) =>
    a === b || (sameData(a.scene.objects, b.scene.objects) && fingerprintOf(a) === fingerprintOf(b)),
);

/** The report on the open level, while the level is as it was then. An undo brings it back. */
export function shownReport(workspace = useWorkspace.getState()): Report | undefined {
  const level = currentLevel(workspace);
  const report = useBalance.getState().reports.get(workspace.currentFile ?? '');
  return level && report && currentCastFault(workspace) === null && isAlike(report.level, level)
    ? report
    : undefined;
}
