import { starsEarned } from '../../src-shared/analysis/stars.ts';
import { copyData } from '../../src-shared/model/json.ts';
import type { PlacedShape } from '../../src-shared/model/objects/definition.ts';
import type { Order as RecordedOrder, Shot as RecordedShot, Stars } from '../../src-shared/model/scene.ts';
import type { Blueprint } from '../../src-shared/sim/blueprint.ts';
import { varietyOf } from '../../src-shared/sim/body-spec.ts';
import type { RunEvent } from '../../src-shared/sim/events.ts';
import { Run } from '../../src-shared/sim/run.ts';
import { ShotPlayer } from '../../src-shared/sim/slingshot/shot-player.ts';
import { BUILD } from '../../src-shared/sim/stickman/measures.ts';
import { orderFault } from '../../src-shared/sim/stickman/orders.ts';
import type { JointName } from '../../src-shared/sim/stickman/rig.ts';
import type {
  Aim,
  Body,
  Game,
  GameEvent,
  GoalProgress,
  Joint,
  Order,
  Placed,
  Shape,
  Shot,
  Stickman,
  TimedOrder,
  Zone,
} from './contract.ts';
import { jointsOf, zonesOf } from './contraptions.ts';
import { goalsOf } from './goals.ts';

/** Seconds, as in the schema of a shot. */
const LONGEST_WAIT = 3600;

/** Units, as in the schema of a coordinate. */
const FARTHEST_X = 1_000_000;

const LINES: JointName[][] = [
  ['neck', 'pelvis'],
  ['shoulder', 'nearElbow', 'nearHand'],
  ['shoulder', 'farElbow', 'farHand'],
  ['pelvis', 'nearKnee', 'nearFoot'],
  ['pelvis', 'farKnee', 'farFoot'],
];

function shapeOf(outline: PlacedShape['outline']): Shape {
  if (outline.type === 'box') return { type: 'box', size: [...outline.size] };
  if (outline.type === 'circle') return { type: 'circle', radius: outline.radius };
  return { type: 'polygon', points: copyData(outline.points) };
}

export function placed({ outline, position, rotation }: PlacedShape): Placed {
  return { shape: shapeOf(outline), position: [...position], rotation };
}

export function publicShots(shots: readonly RecordedShot[]): Shot[] {
  return shots.map(({ extra: _extra, ...shot }) => shot);
}

function within(name: string, value: unknown, low: number, high: number): number {
  if (typeof value === 'number' && value >= low && value <= high) return value;
  const found = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new RangeError(`Expected ${name} to be a number from ${low} to ${high}, found ${found}.`);
}

function checkedAim(aim: Aim | undefined): Aim {
  return { angle: within('angle', aim?.angle, -360, 360), power: within('power', aim?.power, 0, 1) };
}

function checkedShot(shot: Shot): RecordedShot {
  const aim = checkedAim(shot);
  const tap = shot.ability_at ?? null;
  return {
    ...aim,
    ability_at: tap === null ? null : within('ability_at', tap, 0, Infinity),
    wait: within('wait', shot.wait ?? 0, 0, LONGEST_WAIT),
  };
}

export function publicOrders(orders: readonly RecordedOrder[]): TimedOrder[] {
  return orders.map(({ extra: _extra, ...order }) => order);
}

function checkedOrder(blueprint: Blueprint, order: TimedOrder | undefined): RecordedOrder {
  if (!order) throw new RangeError('Expected an order, such as { stickman, do: "walk_to", x }.');
  const fault = orderFault(blueprint, order);
  if (fault) throw new RangeError(fault.message);
  if (order.x !== undefined) within('x', order.x, -FARTHEST_X, FARTHEST_X);
  return {
    ...order,
    after_shots: within('after_shots', order.after_shots ?? 0, 0, blueprint.sling?.birds.length ?? 0),
    at: within('at', order.at ?? 0, 0, LONGEST_WAIT),
  };
}

/** Copies keys explicitly, so that fields added to the simulation's events do not become public by accident. */
function publicEvent(event: RunEvent): GameEvent | null {
  const base = { tick: event.tick, id: event.id };
  // oxlint-disable-next-line typescript/switch-exhaustiveness-check -- The rest stay internal.
  switch (event.type) {
    case 'launched':
    case 'ability':
    case 'shot_resolved':
    case 'rule_fired':
    case 'ragdoll':
    case 'won':
    case 'lost':
      return { ...base, type: event.type };
    case 'hit':
      return { ...base, type: event.type, other: event.other, point: [...event.point], speed: event.speed };
    case 'damaged':
      return { ...base, type: event.type, health: event.health };
    case 'destroyed':
      // Only a bird is ever spent, and it vanishes instead.
      if (event.by === 'spent') return null;
      return { ...base, type: event.type, by: event.by, point: [...event.point], points: event.points };
    case 'goal_progress': {
      const { goal, done, needed, gained } = event;
      return { ...base, type: event.type, goal, done, needed, gained };
    }
    case 'vanished':
      return { ...base, type: event.type, point: [...event.point] };
    case 'exploded':
      return { ...base, type: event.type, point: [...event.point], radius: event.radius };
    case 'joint_broken':
      return { ...base, type: event.type, by: event.by, point: [...event.point] };
    case 'switched':
      return { ...base, type: event.type, on: event.on, reversed: event.sign < 0 };
    case 'counter_changed':
      return { ...base, type: event.type, counter: event.counter, value: event.value };
    case 'points':
      return { ...base, type: event.type, points: event.points, point: event.point && [...event.point] };
    case 'message':
      return { ...base, type: event.type, text: event.text, seconds: event.seconds };
    default:
      return null;
  }
}

/** Uses `#private` fields, which are hidden at run time too, so that no game comes to rely on them. */
export class RuntimeGame implements Game {
  #live: Run | null;
  #player: ShotPlayer | null;
  readonly #starScores: Stars | undefined;

  constructor(
    blueprint: Blueprint,
    starScores: Stars | undefined,
    shots: readonly Shot[] | undefined,
    orders: readonly TimedOrder[] = [],
  ) {
    if (shots !== undefined && !Array.isArray(shots))
      throw new TypeError('start takes a list of shots, such as level.proof.shots, or nothing.');
    if (!Array.isArray(orders))
      throw new TypeError('start takes a list of orders, such as level.proof.orders, after its shots.');
    const recorded = shots?.map(checkedShot);
    const given = orders.map((order: TimedOrder) => checkedOrder(blueprint, order));
    this.#live = Run.start(blueprint);
    this.#player =
      recorded || given.length > 0 ? new ShotPlayer(this.#live, recorded ?? [], true, given) : null;
    this.#starScores = starScores;
  }

  get #run(): Run {
    if (!this.#live) throw new Error('This game has been freed. Start another from its level.');
    return this.#live;
  }

  get tick(): number {
    return this.#run.tick;
  }

  get phase(): Game['phase'] {
    const { phase } = this.#run;
    return phase === 'clearing' ? 'flying' : phase;
  }

  get outcome(): Game['outcome'] {
    return this.#run.outcome;
  }

  get score(): number {
    return this.#run.score;
  }

  get stars(): number {
    if (this.outcome !== 'won') return 0;
    return this.#starScores ? starsEarned(this.#starScores, this.score) : 1;
  }

  get birdsLeft(): string[] {
    return this.#run.birdsLeft.map(({ id }) => id);
  }

  get pigsLeft(): number {
    return this.#run.pigsLeft;
  }

  get failedGoal(): number | null {
    return this.#run.failedGoal;
  }

  get canUseAbility(): boolean {
    return !this.replaying && this.#run.canUseAbility;
  }

  get shots(): Shot[] {
    return publicShots(this.#run.shots);
  }

  get orders(): TimedOrder[] {
    return publicOrders(this.#run.orders);
  }

  get replaying(): boolean {
    // Drop the replay once it is done, so that the player's own next shot does not restart it.
    if (this.#run && this.#player?.done) this.#player = null;
    return this.#player !== null;
  }

  step(): GameEvent[] {
    const events = this.replaying ? this.#player!.step() : this.#run.step();
    return events.flatMap((event) => publicEvent(event) ?? []);
  }

  fire(aim: Aim): boolean {
    const checked = checkedAim(aim);
    return !this.replaying && this.#run.launch(checked);
  }

  useAbility(): boolean {
    return !this.replaying && this.#run.useAbility();
  }

  order(order: Order): boolean {
    const checked = checkedOrder(this.#run.blueprint, order);
    return !this.replaying && this.#run.giveOrder(checked);
  }

  goals(): GoalProgress[] {
    return goalsOf(this.#run);
  }

  bodies(): Body[] {
    return this.#run.bodies().flatMap(({ spec, position, rotation, velocity, health, gone }): Body[] => {
      const { id, kind, outline } = spec;
      if (gone || kind === 'limb') return [];
      const shape = placed({ outline, position, rotation });
      return [{ id, kind, variety: varietyOf(spec), ...shape, velocity: [velocity.x, velocity.y], health }];
    });
  }

  stickmen(): Stickman[] {
    const present = this.#run.stickmen().filter(({ mode }) => mode !== 'gone');
    return present.map(({ id, position, mode, joints, saying, takesOrders }) => ({
      id,
      position: [...position],
      ragdoll: mode === 'ragdoll',
      head: { position: [...joints.head], radius: BUILD.head },
      lines: LINES.map((line) => line.map((joint) => [...joints[joint]])),
      saying,
      takesOrders,
    }));
  }

  joints(): Joint[] {
    return jointsOf(this.#run);
  }

  zones(): Zone[] {
    return zonesOf(this.#run);
  }

  counters(): ReturnType<Game['counters']> {
    return this.#run.counters;
  }

  hash(): string {
    return this.#run.hash();
  }

  free(): void {
    this.#live?.free();
    this.#live = this.#player = null;
  }
}
