import type { GatedLevel } from '../project/gate-project.ts';
import { EXIT, warn, type Report } from './command.ts';
import { goalsJson } from './goal-report.ts';

/** The report that `verify` and `export` share. A file that cannot be read is bad input, not a failed check. */
export function gateReport(gated: GatedLevel[]): Report & { json: { ok: boolean } } {
  for (const { file, verdict } of gated)
    warn(verdict.warnings.map((warning) => (warning.includes(file) ? warning : `${file}: ${warning}`)));
  const levels = gated.map(
    ({ file, verdict: { atRest, proof, idleOutcome, replay, failures, warnings } }) => ({
      file,
      ok: failures.length === 0,
      at_rest: atRest,
      proof,
      idle_outcome: idleOutcome,
      ...(replay && goalsJson(replay)),
      failures,
      warnings,
    }),
  );
  const json = { ok: levels.every(({ ok }) => ok), levels };
  const unreadable = gated.some(({ level }) => level === null);
  return {
    exit: unreadable ? EXIT.badInput : json.ok ? EXIT.done : EXIT.checkFailed,
    json,
    lines: levels.flatMap(({ file, ok, failures }) => [
      `${ok ? 'ok  ' : 'FAIL'} ${file}`,
      ...failures.map((failure) => `     ${failure}`),
    ]),
  };
}
