import { toRadians, wrapDegrees } from '../../math/angle.ts';
import { reachOf } from '../../math/outline.ts';
import { seededRandom } from '../../math/random.ts';
import { distance, length } from '../../math/vec.ts';
import type { Shot } from '../../model/scene.ts';
import { hasContraptions, isDriven, type Blueprint } from '../../sim/blueprint.ts';
import type { BodySpec } from '../../sim/body-spec.ts';
import { toTicks } from '../../sim/constants.ts';
import type { RunEvent } from '../../sim/events.ts';
import { hasGoal } from '../../sim/goals/spec.ts';
import { layoutOf } from '../../sim/joints/layout.ts';
import { progressOfRules } from '../../sim/rules/progress.ts';
import { changesRun } from '../../sim/rules/spec.ts';
import { withRun, type BodyView, type Run, type RunSnapshot } from '../../sim/run.ts';
import { ShotPlayer } from '../../sim/slingshot/shot-player.ts';
import { planShots } from '../bot/plan.ts';
import { remainingIn, setbackIn } from '../bot/remaining.ts';
import { Sketch } from '../bot/sketch.ts';
import { drivenBodies } from '../drives.ts';
import { objectivesOf, placedAs } from '../objectives.ts';
import { branchOf, resume, type Branch } from './play.ts';

export interface Scouted extends Branch {
  /** For each objective, the work that is left: 0 when it is done, and about 1 to 2 before that. */
  remaining: number[];
  /** On the same scale, the harm to what must stay whole. */
  setback: number;
  /** How many of the rules that act on the run have fired, and how far they have counted towards a win. */
  rulesFired: number;
  /** How far the contraptions have been worked, on the same scale. It may pay off only with a later bird. */
  worked: number;
}

/** Once everything has been slower than `speed` for `ticks` ticks, little more will break. */
const CALM = { speed: 130, ticks: 10 };

/**
 * A shot is abandoned when nothing has threatened a target for `bodyTicks` divided by the number of bodies. A small level
 * gets longer, since it is cheap to simulate and more likely to be won by a long chain of events.
 */
const PATIENCE = { bodyTicks: 2000, least: 30 };

/** Speeds, in units per second, above which a target may still fall and a bird may still do damage. */
const FALLING = 80;
const HARMFUL: Partial<Record<BodySpec['kind'], number>> = { bird: 500, egg: 0 };

/** A large level is left to fall asleep before the first shot, because a sleeping body costs nothing to simulate. */
const NAP = { leastBodies: 24, mostTicks: toTicks(2) };

/**
 * The value of parting joints, of which more count for less and less, and of moving a machine by `units` or more. Both
 * are less than an objective, since a contraption can also be spoiled.
 */
const WORKED = { joints: 0.6, machine: 0.2, units: 200 };

/** Events after which a contraption may still win the game, though the shot is over. */
const SETS_OFF: RunEvent['type'][] = ['switched', 'joint_broken', 'rule_fired', 'released', 'destroyed'];

function workedIn(run: Run, bodies: BodyView[]): number {
  const { blueprint } = run;
  if (blueprint.joints.length === 0) return 0;
  const driven = drivenBodies(blueprint);
  const shiftOf = ({ spec, position, rotation }: BodyView): number => {
    const turn = Math.abs(toRadians(wrapDegrees(rotation - spec.rotation)));
    return driven.has(spec.id) ? 0 : distance(position, spec.position) + turn * reachOf(spec.outline);
  };
  const moved = layoutOf(blueprint).machines.map((machine) =>
    Math.min(1, Math.max(...machine.bodies.map((body) => shiftOf(bodies[body]!))) / WORKED.units),
  );
  const parted = run.joints().filter(({ broken }) => broken).length;
  // Rounded, so that misses still come out equal.
  return (
    Math.round(100 * ((WORKED.joints * parted) / (parted + 1) + WORKED.machine * Math.max(0, ...moved))) / 100
  );
}

function scoutedOf(run: Run): Scouted {
  const bodies = run.bodies();
  const branch = branchOf(run);
  const rulesFired = branch.snapshot ? progressOfRules(run.blueprint, branch.snapshot.state.rules) : 0;
  return {
    ...branch,
    remaining: remainingIn(run, branch.goals, bodies),
    setback: setbackIn(run, branch.goals, bodies),
    rulesFired,
    worked: workedIn(run, bodies),
  };
}

function hasRulesOrResponses({ rules, responses }: Blueprint): boolean {
  return rules.some(changesRun) || responses.length > 0;
}

function isTargetOrBirdMoving(run: Run, targets: Set<string>): boolean {
  return run
    .bodies()
    .some(
      ({ spec: { id, kind }, velocity: { x, y } }) =>
        length([x, y]) > (targets.has(id) ? FALLING : (HARMFUL[kind] ?? Infinity)),
    );
}

/** Whether a slow roll or a walk can decide a goal, so that no shot may be cut short. */
function isDecidedSlowly(blueprint: Blueprint): boolean {
  return objectivesOf(blueprint).some(
    ({ goal, owner }) => goal.goal !== 'destroy' || !blueprint.bodies[owner]?.breaks,
  );
}

function isBird(id: string): boolean {
  return id.startsWith('bird#');
}

/**
 * Plays a shot to its end, since a slow swing, a cart or a rolling ball may decide it late. If the shot has set
 * anything off, it also waits for a win that is on its way, as a replay does.
 */
function followToEnd(run: Run, player: ShotPlayer): Scouted {
  const setsOff = (event: RunEvent): boolean =>
    SETS_OFF.includes(event.type) || (event.type === 'hit' && !isBird(event.id) && !isBird(event.other));
  let mayWinYet = hasGoal(run.blueprint.goals, 'deliver');
  while (!player.done) {
    mayWinYet = player.step().some(setsOff) || mayWinYet;
    if (run.phase === 'aiming' && !player.upcoming && run.goalsLeft > 0 && !mayWinYet) break;
  }
  return scoutedOf(run);
}

/** Simulates a launched shot for as long as it may still do damage, or to the end if it wins. */
function follow(run: Run, player: ShotPlayer, tapTick: number | null): Scouted {
  if (hasContraptions(run.blueprint) || isDecidedSlowly(run.blueprint)) return followToEnd(run, player);
  const { bodies, goals } = run.blueprint;
  const targets = new Set(
    goals.flatMap(({ members }) => members.map((owner) => placedAs(run.blueprint, owner).id)),
  );
  const patience = hasRulesOrResponses(run.blueprint)
    ? Infinity
    : Math.max(PATIENCE.least, PATIENCE.bodyTicks / bodies.length);
  const isNews = (event: RunEvent): boolean =>
    event.type === 'exploded' ||
    (event.type === 'damaged' && targets.has(event.id)) ||
    (event.type === 'hit' && event.momentum > 2 && (isBird(event.id) || isBird(event.other)));

  let calmTicks = 0;
  let lastNews = Infinity;
  while (!player.done) {
    if (player.step().some(isNews)) lastNews = run.tick;
    if (run.goalsLeft === 0 || player.upcoming) continue;
    // Wait for a rule to win the game only if its goals are met.
    if (run.phase === 'aiming') break;
    const tapToCome = tapTick !== null && run.canUseAbility && run.ticksInPhase <= tapTick;
    calmTicks = run.topSpeed < CALM.speed && !tapToCome ? calmTicks + 1 : 0;
    if (calmTicks >= CALM.ticks) break;
    if (run.tick - lastNews < patience || tapToCome) continue;
    if (!isTargetOrBirdMoving(run, targets)) break;
    lastNews = run.tick - patience + CALM.ticks;
  }
  return scoutedOf(run);
}

/**
 * Fires one shot once for each of its tap times, which must be sorted. The flight up to a tap is simulated once, and
 * each tap branches from there. Most of a shot's cost is waiting for the last block to stop, so each branch is cut
 * short. `survey` simulates the rest, only for the few branches that the bot continues from.
 */
export function scout({
  blueprint,
  from,
  shot,
  taps,
}: {
  blueprint: Blueprint;
  from: RunSnapshot;
  shot: Shot;
  taps: (number | null)[];
}): Scouted[] {
  return withRun(resume(blueprint, from), (run) => {
    const earlier = run.shots;
    const tapless = new ShotPlayer(run, [{ ...shot, ability_at: null }], false);
    const isBefore = (tick: number): boolean =>
      run.shots.length === earlier.length || (run.phase === 'flying' && run.ticksInPhase < tick);
    return taps.map((tap, index) => {
      const tapTick = tap === null ? null : toTicks(tap);
      const shots = [...earlier, { ...shot, ability_at: tap }];
      const play = (branch: Run): Scouted => follow(branch, ShotPlayer.resuming(branch, shots), tapTick);
      if (index === taps.length - 1) return play(run);
      if (tapTick) while (!tapless.done && isBefore(tapTick)) tapless.step();
      return withRun(run.clone(), play);
    });
  });
}

/** Lets a position come to rest, and plans the next bird's shots. `weights` is the worth of each objective. */
export function survey({
  blueprint,
  from,
  weights,
  seed,
  asleep = false,
}: {
  blueprint: Blueprint;
  from: RunSnapshot | null;
  weights: number[];
  seed: number;
  /** Waits for all bodies to sleep before the first shot, whatever the level's size, as a person would. */
  asleep?: boolean | undefined;
}): { position: Scouted; plan: Shot[] } {
  return withRun(resume(blueprint, from), (run) => {
    const player = new ShotPlayer(run, [], from !== null && run.goalsLeft === 0);
    while (!player.done) player.step();
    const isLarge = blueprint.bodies.length >= NAP.leastBodies;
    if (!from && (asleep || (isLarge && !hasRulesOrResponses(blueprint) && !isDriven(blueprint))))
      while (run.phase === 'aiming' && run.tick < NAP.mostTicks && !run.asleep) run.step();

    const { sling, gravity, size } = blueprint;
    const [bird] = run.birdsLeft;
    const position = scoutedOf(run);
    if (!sling || !bird || !position.ready) return { position, plan: [] };
    const sketch = new Sketch(run, weights);
    return { position, plan: planShots({ sling, gravity, size, bird, sketch }, seededRandom(seed)) };
  });
}
