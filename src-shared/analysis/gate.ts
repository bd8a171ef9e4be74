import { nameSome } from '../model/naming.ts';
import { plural } from '../model/problem.ts';
import { slingshotOf, type Level, type Shot } from '../model/scene.ts';
import { missingAssetIds } from '../model/used-assets.ts';
import { blueprintOf } from '../sim/blueprint.ts';
import type { Outcome } from '../sim/events.ts';
import { describeFault, figureFaults, type FigureFault } from './figure-faults.ts';
import { unmetGoals } from './goal-report.ts';
import { idleFault, idleHarm } from './idle-text.ts';
import { checkIdle, type IdleReport } from './idle.ts';
import type { Attempt } from './jobs/play.ts';
import { explainNoWin } from './no-win.ts';
import { describeOverloads } from './overloads.ts';
import { pauseFault, sampleLosingPauses, standsStill } from './pauses.ts';
import type { Work } from './pool.ts';
import { missingForGame, refusedOrder, renewedProof, replayProof, type ProofStatus } from './proof.ts';
import { checkRest, type RestReport } from './rest.ts';
import { findSinking } from './sinking.ts';
import { solve } from './solve.ts';
import { measureStars, soundMeasuredStars, typedStars, withWin, type MeasuredWin } from './stars.ts';
import { launchesOf } from './timing.ts';

export interface Verdict {
  atRest: boolean;
  proof: ProofStatus;
  /** How the game ends when no shot is fired. */
  idleOutcome: Outcome | null;
  /** How the goals stand after the proof's replay. Absent unless the proof is current. */
  replay?: Pick<Attempt, 'goals' | 'failedGoal'>;
  /** Why the level does not pass, each with what to do about it. Empty when it passes. */
  failures: string[];
  warnings: string[];
}

/** The results of the simulations that verification runs. */
interface Evidence {
  rest: RestReport;
  idle: IdleReport;
  status: ProofStatus;
  /** The replay of the proof, when that is current, and the same when it wins. */
  replay: Attempt | null;
  win: Attempt | null;
  /** A valid proof's shots with pauses that make them lose, if any such pauses were found. */
  losingPauses: Shot[] | null;
}

function proofFailure(level: Level, { status, replay }: Evidence): string | null {
  const causes: Record<ProofStatus, string[] | null> = {
    valid: null,
    none: ['It has no proof.'],
    stale: ['Its proof is stale: the level changed after it was won.'],
    failed: ['Its proof no longer wins.', ...(replay ? unmetGoals(replay, level) : [])],
  };
  return causes[status] && [...causes[status], 'Run Test Winnable.'].join(' ');
}

async function gatherEvidence(level: Level, work: Work): Promise<Evidence> {
  const blueprint = blueprintOf(level);
  const [rest, idle, proof] = await Promise.all([
    checkRest(blueprint, work),
    checkIdle(blueprint, work),
    replayProof(level, work),
  ]);
  const losingPauses =
    proof.win && standsStill(blueprint, idle) && !(await launchesOf(blueprint, proof.win.shots, work))
      ? await sampleLosingPauses(blueprint, proof.win.shots, work, proof.win.orders)
      : null;
  return { rest, idle, ...proof, losingPauses };
}

/**
 * Only a level with a slingshot is a game, which must wait for a shot and be winnable. `unproved` overrides the message
 * for a missing or failed proof.
 */
function gameFailure(
  level: Level,
  evidence: Evidence,
  unproved = proofFailure(level, evidence),
): string | null {
  return slingshotOf(level.scene)
    ? (missingForGame(level) ?? idleFault(evidence.idle, level) ?? unproved)
    : null;
}

function orderFailure(level: Level, status: ProofStatus): string | undefined {
  const fault = status === 'failed' && refusedOrder(level);
  return fault
    ? `Its proof has an order that no player could give. ${fault} Win it again in PLAY.`
    : undefined;
}

function verdictOn(level: Level, evidence: Evidence, unproved?: string): Verdict {
  const { rest, idle, status, win, replay, losingPauses } = evidence;
  const missing = missingAssetIds(level);
  const faults = win ? figureFaults(level, win) : [];
  const described = (wanted: FigureFault['severity']): string[] =>
    faults.filter(({ severity }) => severity === wanted).map(describeFault);
  const failures = [
    missing.length > 0 ? `It uses ${plural(missing.length, 'missing prop')}: ${nameSome(missing)}.` : null,
    rest.restless.length > 0 ? `It is not at rest (${nameSome(rest.restless)}). Run Settle.` : null,
    ...describeOverloads(rest.overloads ?? [], level).map(({ message, ids }) => `${message} (${ids[0]})`),
    gameFailure(level, evidence, unproved ?? orderFailure(level, status)),
    ...described('error'),
  ].filter((failure) => failure !== null);
  const hashDiffers = win !== null && win.hash !== level.scene.proof!.hash;
  const warnings = [
    ...(hashDiffers ? ['Its proof still wins, but ends in another state than was recorded.'] : []),
    ...(losingPauses
      ? [`Its proof ${pauseFault(losingPauses)} Test Winnable looks for a steadier one.`]
      : []),
    ...described('warning'),
    ...(rest.atRest ? [...findSinking(level).map(({ message }) => message), idleHarm(idle, level)] : []),
  ].filter((warning) => warning !== null);
  return {
    atRest: rest.atRest,
    proof: status,
    idleOutcome: idle.outcome,
    ...(replay && { replay }),
    failures,
    warnings,
  };
}

/**
 * The export gate. The level must have no errors and be at rest. If it has a slingshot, it must also not end before a
 * shot, its proof must win, and the replay must agree with its stored score and stars.
 */
export async function verifyLevel(level: Level, work: Work): Promise<Verdict> {
  return verdictOn(level, await gatherEvidence(level, work));
}

/** Updates the level's own proof from its replay, and returns it with stars that the replay earns. */
export async function correctFigures(level: Level, win: Attempt, work: Work): Promise<MeasuredWin> {
  const stars =
    soundMeasuredStars(level.scene, win.score) ?? (await measureStars(blueprintOf(level), [win], work));
  return { proof: renewedProof(win, level), stars };
}

interface Gated {
  level: Level;
  verdict: Verdict;
}

async function withTrueFigures(level: Level, evidence: Evidence, win: Attempt, work: Work): Promise<Gated> {
  const faults = figureFaults(level, win);
  if (faults.length === 0 && level.scene.stars) return { level, verdict: verdictOn(level, evidence) };
  const corrected = { ...level, scene: withWin(level.scene, await correctFigures(level, win, work)) };
  const left = figureFaults(corrected, win).map(({ message }) => message);
  const mended = faults
    .filter(({ message }) => !left.includes(message))
    .map(({ message }) => `${message} The export goes by the replay.`);
  const verdict = verdictOn(corrected, evidence);
  return { level: corrected, verdict: { ...verdict, warnings: [...mended, ...verdict.warnings] } };
}

/** Drops measured stars, which are stale when a level with no valid proof is exported by force. */
function withoutMeasuredStars(level: Level): Level {
  const { stars: _stale, ...scene } = level.scene;
  return typedStars(level.scene) ? level : { ...level, scene };
}

/**
 * Like `verifyLevel`, but first finds a proof if one is needed and corrects the stored score and measured stars. Stars
 * that the designer typed are kept.
 */
export async function proveAndVerify(level: Level, work: Work): Promise<Gated> {
  const evidence = await gatherEvidence(level, work);
  if (evidence.win) return withTrueFigures(level, evidence, evidence.win, work);
  const unproved = (why?: string): Gated => ({
    level: withoutMeasuredStars(level),
    verdict: verdictOn(level, evidence, why),
  });
  if (missingForGame(level) || evidence.idle.outcome !== null) return unproved();

  const solution = await solve(level, work);
  if (solution.result === 'idle') return unproved();
  if (solution.result === 'not_found') {
    const { unmet, advice } = await explainNoWin(level, solution.best.shots, work);
    return unproved(
      `No win found in ${plural(solution.shotsTried, 'shot')}. ${[...unmet, ...advice].join(' ')}`,
    );
  }
  const proved = { ...level, scene: withWin(level.scene, solution) };
  const now = {
    ...evidence,
    ...(await replayProof(proved, work)),
    losingPauses: solution.losingPauses ?? null,
  };
  return { level: proved, verdict: verdictOn(proved, now) };
}
