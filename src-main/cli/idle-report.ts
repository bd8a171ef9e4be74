import { IDLE_TITLES, idleDetail } from '../../src-shared/analysis/idle-text.ts';
import type { IdleReport } from '../../src-shared/analysis/idle.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { EXIT, type Report } from './command.ts';

/** For a level that ends with no shot fired. `json` is what the command says of any level that it has not won. */
export function reportIdle(idle: IdleReport, scene: Scene, json: Report['json']): Report {
  const reason = `${IDLE_TITLES[idle.outcome!]}. ${idleDetail(idle, scene)}`;
  return {
    exit: EXIT.checkFailed,
    json: { result: 'not_found', ...json, idle_outcome: idle.outcome, reason },
    lines: [reason],
  };
}
