import type { Shot } from '../../model/scene.ts';
import { toTicks } from '../constants.ts';
import type { RunEvent } from '../events.ts';
import type { Run } from '../run.ts';

/** How long after the last shot's rest a stickman or a timer may take to win the game through a rule. */
const EPILOGUE_TICKS = toTicks(30);

/** Feeds recorded shots to a run through the inputs that a player has. */
export class ShotPlayer {
  private fired = 0;

  constructor(
    private readonly run: Run,
    private readonly shots: readonly Shot[],
    private readonly awaitsEpilogue = true,
  ) {}

  /** For a run that has already fired the first of these shots. */
  static resuming(run: Run, shots: readonly Shot[]): ShotPlayer {
    const player = new ShotPlayer(run, shots);
    player.fired = run.shots.length;
    return player;
  }

  /** True at the outcome, or once the last shot has come to rest and no rule is about to win. */
  get done(): boolean {
    const { run } = this;
    const { phase } = run;
    const spent = phase === 'free' || (phase === 'aiming' && this.fired === this.shots.length);
    if (!spent) return phase === 'ended';
    return !(this.awaitsEpilogue && run.ticksInPhase < EPILOGUE_TICKS && run.mayWinUnaided);
  }

  /** The next shot, while the sling waits for it. */
  get upcoming(): Shot | undefined {
    return this.run.phase === 'aiming' ? this.shots[this.fired] : undefined;
  }

  /** Gives this tick's inputs, then steps. */
  step(): RunEvent[] {
    const { run, upcoming } = this;
    if (upcoming && run.ticksInPhase >= toTicks(upcoming.wait ?? 0) && run.launch(upcoming)) this.fired++;
    const tapAt = this.shots[this.fired - 1]?.ability_at ?? null;
    if (run.phase === 'flying' && tapAt !== null && run.ticksInPhase === toTicks(tapAt)) run.useAbility();
    return run.step();
  }
}

export function playShots(run: Run, shots: readonly Shot[], onEvent?: (event: RunEvent) => void): void {
  const player = new ShotPlayer(run, shots);
  while (!player.done) {
    const events = player.step();
    if (onEvent) events.forEach((event) => onEvent(event));
  }
}
