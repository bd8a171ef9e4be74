import { runJob } from '../../src-shared/analysis/jobs/index.ts';
import { JobPool } from '../../src-shared/analysis/pool.ts';
import type { Level, Shot } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { toTicks } from '../../src-shared/sim/constants.ts';
import type { RunEvent } from '../../src-shared/sim/events.ts';
import { Run, withRun } from '../../src-shared/sim/run.ts';
import { aimToArrive, arrivalWindow } from '../../src-shared/sim/slingshot/ballistics.ts';
import { playShots, ShotPlayer } from '../../src-shared/sim/slingshot/shot-player.ts';
import type { Vec } from '../../src-shared/math/vec.ts';

export const work = { pool: new JobPool([runJob]) };

export const start = (level: Level) => Run.start(blueprintOf(level));

export function advance(run: Run, seconds: number): RunEvent[] {
  return Array.from({ length: toTicks(seconds) }, () => run.step()).flat();
}

function summary(run: Run, events: RunEvent[]) {
  const bodies = run.bodies();
  return {
    events,
    bodies,
    hash: run.hash(),
    score: run.score,
    outcome: run.outcome,
    body: (id: string) => bodies.find(({ spec }) => spec.id === id)!,
    idsOf: (type: RunEvent['type']) => events.filter((event) => event.type === type).map(({ id }) => id),
  };
}

export function simulate(level: Level, seconds: number, shots: Shot[] = []) {
  return withRun(start(level), (run) => {
    const player = new ShotPlayer(run, shots);
    return summary(run, Array.from({ length: toTicks(seconds) }, () => player.step()).flat());
  });
}

export function play(level: Level, shots: Shot[]) {
  return withRun(start(level), (run) => {
    const events: RunEvent[] = [];
    playShots(run, shots, (event) => events.push(event));
    return summary(run, events);
  });
}

export const shot = (angle: number, power: number, ability_at: number | null = null): Shot => ({
  angle,
  power,
  ability_at,
});

/** The flat full-draw shot through a point, with a tap so many seconds after it gets there. */
export function shotAt(level: Level, target: Vec, tapAfter: number | null = null): Shot {
  const { sling, gravity } = blueprintOf(level);
  const [seconds] = arrivalWindow(sling!, gravity, target)!;
  const { angle, power } = aimToArrive(sling!, gravity, target, seconds);
  return shot(angle, Math.min(1, power), tapAfter === null ? null : seconds + tapAfter);
}
