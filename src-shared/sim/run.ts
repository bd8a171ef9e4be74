import { copyData } from '../model/json.ts';
import type { UntimedOrder } from '../model/orders.ts';
import type { Order, Shot } from '../model/scene.ts';
import type { Bird } from '../model/tuning.ts';
import type { BodySpec } from './body-spec.ts';
import type { BodyView } from './body-view.ts';
import { SimContext } from './context.ts';
import type { Blueprint } from './blueprint.ts';
import { explainFailure } from './engine-failure.ts';
import type { Outcome, RunEvent } from './events.ts';
import { collectTouched, noteDepartures } from './goals/collect.ts';
import { goalsLeft, goalView, type GoalView } from './goals/progress.ts';
import { startGoals, watchGoals } from './goals/watch.ts';
import { hashOf } from './hash.ts';
import { burnFuses } from './impact/blast.ts';
import { findHits } from './impact/hits.ts';
import { resolveHits } from './impact/resolve-hits.ts';
import { emitWobbles } from './impact/wobble-gate.ts';
import { cutCrossedRopes } from './joints/cutting.ts';
import { measureLoads } from './joints/loads.ts';
import { breakJointsOn, rebuildMachines, startJoints } from './joints/machines.ts';
import { runMotors } from './joints/motors.ts';
import { jointView, type JointView } from './joints/view.ts';
import { moveMovers, startMovers } from './movers/movers.ts';
import { contactPoints, type ContactPoint } from './physics/contact-points.ts';
import { PhysicsWorld, type PhysicsSnapshot } from './physics/world.ts';
import { takeHits } from './response/responders.ts';
import { moveResponders, startResponses } from './response/responses.ts';
import { noteContacts } from './response/touching.ts';
import { mayWinUnaided, runRules, startRules } from './rules/rules.ts';
import { collisionFirings } from './rules/watch.ts';
import type { Aim } from './slingshot/ballistics.ts';
import * as game from './slingshot/game.ts';
import { initialState, type Phase, type RunOptions, type RunState } from './state.ts';
import { GhostContacts } from './statics/ghost-contacts.ts';
import { Walls } from './statics/walls.ts';
import { applySteadyForces } from './steady-forces.ts';
import * as orders from './stickman/orders.ts';
import { addAction } from './stickman/queue.ts';
import type { ActionSpec } from './stickman/spec.ts';
import { startStickmen, stepStickmen } from './stickman/stickmen.ts';
import { Surroundings } from './stickman/surroundings.ts';
import { viewOf, type StickmanView } from './stickman/view.ts';
import { removeFallen } from './world-edge.ts';
import type { ZoneView } from './zones/spec.ts';
import { startZones, zonesNow } from './zones/zones.ts';

export { loadPhysics } from './physics/engine.ts';

/** Plain data that can cross to a worker. A run restored from it continues bit for bit. */
export interface RunSnapshot {
  options: RunOptions;
  physics: PhysicsSnapshot;
  state: RunState;
}

export type { BodyView };

const FULL_RULES: RunOptions = {
  applyDamage: true,
  sleeping: true,
  rolling: true,
  behaviours: true,
  loads: false,
  damped: false,
};

/** One simulation of a level. It holds engine memory: call `free`, or use `withRun`. */
export class Run {
  private readonly surroundings: Surroundings;
  private readonly ghostContacts: GhostContacts;
  private readonly walls: Walls;
  /** The first error, after which the engine's world is half changed and must not be touched. */
  private failure: { error: unknown } | null = null;

  private constructor(private readonly sim: SimContext) {
    this.surroundings = new Surroundings(sim);
    this.ghostContacts = new GhostContacts(sim);
    this.walls = new Walls(sim);
    sim.onRemove = (body) => breakJointsOn(sim, body);
  }

  static start(blueprint: Blueprint, options: Partial<RunOptions> = {}): Run {
    const physics = PhysicsWorld.create(blueprint.gravity);
    const run = new Run(new SimContext(blueprint, { ...FULL_RULES, ...options }, physics, initialState()));
    run.guarded((sim) => {
      for (const spec of blueprint.bodies) sim.add(spec);
      startJoints(sim);
      startMovers(sim);
      startZones(sim);
      game.startGame(sim);
      if (!sim.options.behaviours) return;
      startResponses(sim);
      startStickmen(sim, run.surroundings);
      startRules(sim);
      startGoals(sim);
    });
    return run;
  }

  static restore(blueprint: Blueprint, { options, physics, state }: RunSnapshot): Run {
    return new Run(new SimContext(blueprint, options, PhysicsWorld.restore(physics), copyData(state)));
  }

  snapshot(): RunSnapshot {
    return this.guarded(({ options, physics, state }) => ({
      options,
      physics: physics.snapshot(),
      state: copyData(state),
    }));
  }

  clone(): Run {
    return Run.restore(this.blueprint, this.snapshot());
  }

  /** Leaks a failed run's memory, because freeing it would throw an error that hides the first. */
  free(): void {
    if (!this.failure) this.sim.physics.free();
  }

  /** Advances one tick. Returns what happened since the last call, the effects of inputs included. */
  step(): RunEvent[] {
    return this.guarded((sim) => this.advance(sim));
  }

  /** Every engine call goes through this, so that after a failure each call rethrows that first error. */
  private guarded<Result>(act: (sim: SimContext) => Result): Result {
    if (this.failure) throw this.failure.error;
    try {
      return act(this.sim);
    } catch (error) {
      this.failure = { error: explainFailure(error, this.tick) };
      throw this.failure.error;
    }
  }

  private advance(sim: SimContext): RunEvent[] {
    sim.state.tick++;
    const stops = moveResponders(sim);
    moveMovers(sim);
    runMotors(sim);
    applySteadyForces(sim);
    this.ghostContacts.ignore();
    const departures = noteDepartures(sim);
    sim.physics.step();
    this.walls.keepBodiesOut();
    measureLoads(sim);
    cutCrossedRopes(sim);
    const hits = [...findHits(sim.physics), ...noteContacts(sim, stops)];
    const landings = game.findLandings(sim);
    const bumps = stepStickmen(sim, this.surroundings);
    const collisions = collisionFirings(sim);
    emitWobbles(sim, bumps.length > 0 ? [...hits, ...bumps] : hits);
    takeHits(sim, hits, bumps);
    resolveHits(sim, hits);
    collectTouched(sim, departures);
    burnFuses(sim);
    removeFallen(sim);
    watchGoals(sim);
    game.loseIfUnprotected(sim);
    runRules(sim, collisions);
    rebuildMachines(sim);
    game.advanceGame(sim, landings);
    return sim.takeEvents();
  }

  /** False when the sling is not ready. */
  launch(aim: Aim): boolean {
    return this.guarded((sim) => game.launch(sim, aim));
  }

  /** False when there is no ability to use now. */
  useAbility(): boolean {
    return this.guarded((sim) => {
      const used = game.useAbility(sim);
      rebuildMachines(sim);
      return used;
    });
  }

  /** A player's order, which is recorded as a shot is. False for one that a player cannot give now. */
  giveOrder(order: UntimedOrder): boolean {
    return orders.giveOrder(this.sim, order);
  }

  /** The player's orders so far, timed as `shots` are. */
  get orders(): Order[] {
    return copyData(this.sim.state.orders);
  }

  get shotsFired(): number {
    return this.sim.state.shots.length;
  }

  /** Or since the start, before the first shot. */
  get ticksSinceLaunch(): number {
    return orders.ticksSinceLaunch(this.sim);
  }

  get isAnyoneObeying(): boolean {
    return orders.isAnyoneObeying(this.sim);
  }

  get mayWinByOrders(): boolean {
    return orders.mayWinByOrders(this.sim);
  }

  /** The designer's direct order: any action, to any stickman, and not recorded. False when he is not there. */
  order(id: string, action: ActionSpec): boolean {
    const man = this.sim.stickman(this.sim.ownerWithId(id) ?? -1);
    if (!man || man.mode === 'gone') return false;
    addAction(this.sim, man, action, 'order', 'front');
    return (this.sim.state.ordered = true);
  }

  /** True once a direct order has been given: `shots` and `orders` no longer replay this run. */
  get ordered(): boolean {
    return this.sim.state.ordered;
  }

  get mayWinUnaided(): boolean {
    return mayWinUnaided(this.sim);
  }

  get canUseAbility(): boolean {
    return game.canUseAbility(this.sim);
  }

  get blueprint(): Blueprint {
    return this.sim.blueprint;
  }

  get tick(): number {
    return this.sim.state.tick;
  }

  get phase(): Phase {
    return this.sim.state.phase;
  }

  get ticksInPhase(): number {
    return this.tick - this.sim.state.phaseSince;
  }

  get score(): number {
    return this.sim.state.score;
  }

  get outcome(): Outcome | null {
    return this.sim.state.outcome;
  }

  get asleep(): boolean {
    return this.sim.physics.asleep;
  }

  /** An upper bound on the speed of any point of any body, in units per second. */
  get topSpeed(): number {
    return this.sim.physics.topSpeed;
  }

  get birdsLeft(): Bird[] {
    return game.birdsLeft(this.sim);
  }

  get pigsLeft(): number {
    return game.pigsLeft(this.sim);
  }

  /** How many more things must be destroyed, delivered or collected. With the usual goal, that is the pigs. */
  get goalsLeft(): number {
    return goalsLeft(this.sim);
  }

  /** The index among `goals` of the one that lost the game. Null if it is not lost, or a rule lost it. */
  get failedGoal(): number | null {
    return this.sim.state.goals.failed;
  }

  goals(): GoalView[] {
    return this.blueprint.goals.map((_, goal) => goalView(this.sim, goal));
  }

  get counters(): { name: string; value: number }[] {
    return this.blueprint.counters.map((name, index) => ({
      name,
      value: this.sim.state.rules.counters[index] ?? 0,
    }));
  }

  /** The shots so far, timed so that replaying them reproduces this run exactly. */
  get shots(): Shot[] {
    return copyData(this.sim.state.shots);
  }

  /** The blueprint's bodies in its order, then the birds, eggs and parts of ragdolls. */
  bodies(): BodyView[] {
    return this.guarded((sim) =>
      sim.state.bodies.map(({ health, gone }, body) => ({
        spec: sim.spec(body),
        ...sim.pose(body),
        velocity: gone ? { x: 0, y: 0, spin: 0 } : { ...sim.physics.movement(body).velocity },
        health,
        gone: gone?.by ?? null,
      })),
    );
  }

  /** In the blueprint's order, broken ones included. */
  joints(): JointView[] {
    return this.guarded((sim) => sim.state.joints.map((_, joint) => jointView(sim, joint)));
  }

  zones(): ZoneView[] {
    return zonesNow(this.sim);
  }

  stickmen(): StickmanView[] {
    return this.sim.state.stickmen.map((man, index) =>
      viewOf(man, this.blueprint.stickmen[index]!, this.tick),
    );
  }

  contacts(): ContactPoint[] {
    return this.guarded(({ physics }) => contactPoints(physics));
  }

  /** Covers the state of the objects and of the game; never the engine's bytes, and never wobble. */
  hash(): string {
    return hashOf(this.sim, this.bodies());
  }
}

/** Indexes the result of `Run.bodies` by id, keeping only the level's own objects. */
export function bodiesById<Body extends { spec: BodySpec }>(
  blueprint: Blueprint,
  bodies: Body[],
): Map<string, Body> {
  return new Map(bodies.slice(0, blueprint.bodies.length).map((body) => [body.spec.id, body]));
}

export function withRun<Result>(run: Run, task: (run: Run) => Result): Result {
  try {
    return task(run);
  } finally {
    run.free();
  }
}
