import type { Order, Shot } from '../../model/scene.ts';
import { hasContraptions, hasTimer, isScripted, longestTimer } from '../blueprint.ts';
import { toTicks } from '../constants.ts';
import type { RunEvent } from '../events.ts';
import { hasGoal } from '../goals/spec.ts';
import { CounterLog } from '../rules/counter-log.ts';
import { withRun, type Run } from '../run.ts';
import { OrderPlayer } from '../stickman/order-player.ts';

/** How long to wait, after the last shot comes to rest, for a stickman, a timer or a contraption to win the game. */
const EPILOGUE_TICKS = toTicks(30);

function isStirring(run: Run): boolean {
  return (
    hasTimer(run.blueprint) ||
    // A mover counts as asleep while it pauses at a stop.
    run.blueprint.movers.length > 0 ||
    run.phase === 'clearing' ||
    // A delivery wins only once it has lasted.
    (run.goalsLeft === 0 && hasGoal(run.blueprint.goals, 'deliver')) ||
    !run.asleep ||
    run.stickmen().some(({ mode, doing }) => doing || (mode !== 'ground' && mode !== 'gone'))
  );
}

/** The tick at which counting wins the game with no more shots, however far off that is. It is 0 if it never does. */
function tickOfCountedWin(run: Run): number {
  const { blueprint } = run;
  const counting = new CounterLog(
    blueprint,
    run.tick,
    run.counters.map(({ value }) => value),
  );
  if (!counting.matters || !isStirring(run)) return 0;
  const patience = EPILOGUE_TICKS + longestTimer(blueprint);
  return withRun(run.clone(), (copy) => {
    while (copy.outcome === null && copy.tick < counting.lastNew + patience) counting.add(copy.step());
    return copy.outcome === 'won' ? copy.tick : 0;
  });
}

/** Whether waiting, with no more shots, wins the game. It simulates a copy, so the run itself does not advance. */
function winsByWaiting(run: Run, ticksWaited: (copy: Run) => number): boolean {
  const { blueprint } = run;
  const delivers = hasGoal(blueprint.goals, 'deliver');
  if (!delivers && !isScripted(blueprint) && !hasContraptions(blueprint)) return false;
  if (!isStirring(run)) return false;
  return withRun(run.clone(), (copy) => {
    // Bodies stay asleep for one tick after their support is removed, so require two still ticks.
    for (let still = 0; copy.outcome === null && still < 2; still = isStirring(copy) ? 0 : still + 1) {
      if (copy.phase !== 'clearing' && ticksWaited(copy) >= EPILOGUE_TICKS) return false;
      copy.step();
    }
    return copy.outcome === 'won';
  });
}

/** With no bird left, the game goes on while a stickman is on his way, and until a delivery has lasted. */
function awaitsDelivery(run: Run): boolean {
  const { sling, goals } = run.blueprint;
  if (run.phase !== 'free' || !sling || !hasGoal(goals, 'deliver')) return false;
  return (
    run.goalsLeft === 0 ||
    run.stickmen().some(({ mode, doing }) => mode === 'air' || (doing && mode !== 'gone'))
  );
}

/** Feeds recorded shots and orders to a run through the inputs that a player has. */
export class ShotPlayer {
  readonly orders: OrderPlayer;
  private fired = 0;
  private winIsComing: boolean | undefined;
  private countedWinAt: number | undefined;

  /** `orders` are those of the whole game, whichever of its shots are given. */
  constructor(
    private readonly run: Run,
    private readonly shots: readonly Shot[],
    private readonly awaitsEpilogue = true,
    orders: readonly Order[] = [],
  ) {
    this.orders = new OrderPlayer(run, orders);
  }

  /** For a run that has already fired the first of these shots. */
  static resuming(run: Run, shots: readonly Shot[], orders?: readonly Order[]): ShotPlayer {
    const player = new ShotPlayer(run, shots, true, orders);
    player.fired = run.shots.length;
    return player;
  }

  /** True at the outcome, or once the last shot has come to rest and no win is on its way. */
  get done(): boolean {
    const { run } = this;
    const { phase } = run;
    const spent = phase === 'free' || (phase === 'aiming' && this.fired === this.shots.length);
    if (!spent) return phase === 'ended';
    if (!this.awaitsEpilogue) return true;
    if (this.orders.busy) return false;
    const { busyAt } = this.orders;
    const ticksWaited = ({ tick, ticksInPhase }: Run): number => Math.min(ticksInPhase, tick - (busyAt ?? 0));
    if (ticksWaited(run) < EPILOGUE_TICKS) {
      if (run.mayWinUnaided || awaitsDelivery(run)) return false;
      this.winIsComing ??=
        (busyAt !== null || (phase === 'aiming' && this.fired > 0)) && winsByWaiting(run, ticksWaited);
      if (this.winIsComing) return false;
    }
    this.countedWinAt ??= busyAt !== null || run.shots.length > 0 ? tickOfCountedWin(run) : 0;
    return run.tick >= this.countedWinAt;
  }

  /** The next shot, while the sling waits for it. */
  get upcoming(): Shot | undefined {
    return this.run.phase === 'aiming' ? this.shots[this.fired] : undefined;
  }

  /** Gives this tick's inputs, then steps. */
  step(): RunEvent[] {
    const { run, upcoming } = this;
    this.orders.giveDue();
    // A shot that comes to rest early must not let the next overtake the orders that were given between them.
    const isDue =
      upcoming && run.ticksInPhase >= toTicks(upcoming.wait ?? 0) && this.orders.ticksToNext === null;
    if (isDue && run.launch(upcoming)) {
      this.fired++;
      this.orders.giveDue();
    }
    const tapAt = this.shots[this.fired - 1]?.ability_at ?? null;
    if (run.phase === 'flying' && tapAt !== null && run.ticksInPhase === toTicks(tapAt)) run.useAbility();
    return run.step();
  }
}

export function playShots(
  run: Run,
  shots: readonly Shot[],
  onEvent?: (event: RunEvent) => void,
  orders?: readonly Order[],
): void {
  const player = new ShotPlayer(run, shots, true, orders);
  while (!player.done) {
    const events = player.step();
    if (onEvent) events.forEach((event) => onEvent(event));
  }
}
