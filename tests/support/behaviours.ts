import type { Vec } from '../../src-shared/math/vec.ts';
import { createArea } from '../../src-shared/model/objects/area.ts';
import { createStickman } from '../../src-shared/model/objects/stickman.ts';
import { createTerrain } from '../../src-shared/model/objects/terrain.ts';
import type {
  Action,
  Condition,
  Effect,
  KnownObject,
  Level,
  Rule,
  Shot,
  Stickman,
  Trigger,
} from '../../src-shared/model/scene.ts';
import { toTicks } from '../../src-shared/sim/constants.ts';
import type { RunEvent } from '../../src-shared/sim/events.ts';
import { withRun, type Run } from '../../src-shared/sim/run.ts';
import { ShotPlayer } from '../../src-shared/sim/slingshot/shot-player.ts';
import { GROUND_Y } from './levels.ts';
import { start } from './runs.ts';

export function man(at: number | Vec, actions: Action[] = [], changes: Partial<Stickman> = {}): Stickman {
  return { ...createStickman('man', typeof at === 'number' ? [at, GROUND_Y] : at), actions, ...changes };
}

export const walkTo = (x: number): Action => ({ do: 'walk_to', x });
export const runTo = (x: number): Action => ({ do: 'run_to', x });
export const wait = (seconds: number): Action => ({ do: 'wait', seconds });

export const area = (id: string, position: Vec, size: Vec) => ({ ...createArea(id, position), size });

export function rule(when: Trigger, effects: Effect[], repeat: Rule['repeat'] = 'once'): Rule {
  return { when, then: effects, repeat };
}

export const onlyIf = (plain: Rule, ...conditions: Condition[]): Rule => ({ ...plain, if: conditions });
export const every = (seconds: number, ...effects: Effect[]) =>
  rule({ on: 'timer', seconds }, effects, 'every_time');
export const reaches = (counter: string, value: number): Trigger => ({ on: 'counter', counter, value });
export const add = (counter: string, value = 1): Effect => ({ do: 'add', counter, value });
export const set = (counter: string, value: number): Effect => ({ do: 'set', counter, value });

/** A group, named as its id is, followed by its members. */
export function group(id: string, members: KnownObject[]): KnownObject[] {
  return [
    { type: 'group', stage_object_id: id, name: id },
    ...members.map((member) => ({ ...member, parent: id })),
  ];
}

/** Terrain under a line of points that runs from left to right. */
export function land(surface: Vec[], id = 'land') {
  return createTerrain(id, [...surface, [surface.at(-1)![0], 1080], [surface[0]![0], 1080]]);
}

/** Level ground that drops to the usual height at `x`. */
export const ledge = (x: number, height: number) =>
  land([
    [0, GROUND_Y - height],
    [x, GROUND_Y - height],
    [x, GROUND_Y],
    [2400, GROUND_Y],
  ]);

/** Runs a level and keeps every tick of its first stickman. `frames[n]` is after tick n. */
export function film(level: Level, seconds: number, shots: Shot[] = [], beforeTick?: (run: Run) => void) {
  return withRun(start(level), (run) => {
    const player = new ShotPlayer(run, shots);
    const events: RunEvent[] = [];
    const frames = [run.stickmen()[0]!];
    const bodies = [run.bodies()];
    while (run.tick < toTicks(seconds)) {
      beforeTick?.(run);
      events.push(...player.step());
      frames.push(run.stickmen()[0]!);
      bodies.push(run.bodies());
    }
    const all = <Type extends RunEvent['type']>(type: Type) =>
      events.filter((event): event is RunEvent & { type: Type } => event.type === type);
    return {
      frames,
      bodies,
      events,
      all,
      last: frames.at(-1)!,
      body: (id: string) => bodies.at(-1)!.find(({ spec }) => spec.id === id)!,
      tickOf: (type: RunEvent['type']) => all(type)[0]!.tick,
      hash: run.hash(),
      outcome: run.outcome,
    };
  });
}
