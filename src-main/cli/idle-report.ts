import { IDLE_TITLES, idleDetail } from '../../src-shared/analysis/idle-text.ts';
import type { IdleReport } from '../../src-shared/analysis/idle.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { EXIT, type Report } from './command.ts';

/** The report for a level that ends with no shot fired. `json` is the command's usual output when it finds no win. */
export function reportIdle(idle: IdleReport, level: Level, json: Report['json']): Report {
  const reason = `${IDLE_TITLES[idle.outcome!]}. ${idleDetail(idle, level)}`;
  return {
    exit: EXIT.checkFailed,
    json: { result: 'not_found', ...json, idle_outcome: idle.outcome, reason },
    lines: [reason],
  };
}
