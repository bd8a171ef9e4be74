import type { Shot } from '../../model/scene.ts';
import { toTicks } from '../constants.ts';
import type { RunEvent } from '../events.ts';
import type { Run } from '../run.ts';

/** Feeds recorded shots to a run through the inputs that a player has. */
export class ShotPlayer {
  private fired = 0;

  constructor(
    private readonly run: Run,
    private readonly shots: readonly Shot[],
  ) {}

  /** True at the outcome, or once the last shot has come to rest. */
  get done(): boolean {
    const { phase } = this.run;
    return phase === 'ended' || phase === 'free' || (phase === 'aiming' && this.fired === this.shots.length);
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
