import type { IdleReport } from '../../src-shared/analysis/idle.ts';
import { EXIT, type Report } from './command.ts';

/** For a level that ends with no shot fired. `json` is what the command says of any level that it has not won. */
export function reportIdle({ outcome, seconds }: IdleReport, json: Report['json']): Report {
  const reason = `${outcome === 'won' ? 'Wins' : 'Loses'} by itself, after ${seconds.toFixed(1)} s with no shot fired.`;
  return {
    exit: EXIT.checkFailed,
    json: { result: 'not_found', ...json, idle_outcome: outcome, reason },
    lines: [reason],
  };
}
