import { InvalidArgumentError } from 'commander';
import { parseDecimal, round3, roundPair, twoReadingsOf } from '../../src-shared/math/scalar.ts';
import { formatScore } from '../../src-shared/model/format-score.ts';
import { shapeOf } from '../../src-shared/model/geometry.ts';
import type { Inputs } from '../../src-shared/model/orders.ts';
import { plural } from '../../src-shared/model/problem.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { toSeconds, toTicks } from '../../src-shared/sim/constants.ts';
import type { RunEvent } from '../../src-shared/sim/events.ts';
import { bodiesById, loadPhysics, Run, withRun } from '../../src-shared/sim/run.ts';
import { ShotPlayer } from '../../src-shared/sim/slingshot/shot-player.ts';
import { failureText } from '../../src-shared/sim/stickman/failure-text.ts';
import { loadShots } from '../documents/shots.ts';
import { refused } from '../failure.ts';
import { EXIT, openScene, type CommandDefinition, type Report } from './command.ts';
import { goalLines, goalsJson } from './goal-report.ts';

const DEFAULT_SECONDS = 10;
const MAX_SECONDS = 3600;

function parseSeconds(text: string): number {
  const readings = twoReadingsOf(text);
  if (readings && readings[0] <= MAX_SECONDS)
    throw new InvalidArgumentError(`It can be read two ways. Give ${readings.join(' or ')}.`);
  const seconds = parseDecimal(text);
  if (seconds !== null && seconds >= 0 && seconds <= MAX_SECONDS) return seconds;
  throw new InvalidArgumentError(`Expected seconds from 0 to ${MAX_SECONDS}.`);
}

/** Every object of the scene, in its order. A joint is at its first anchor, and any other with no body where it was placed. */
function objectsOf(level: Level, run: Run): object[] {
  const bodies = bodiesById(run.blueprint, run.bodies());
  const stickmen = new Map(run.stickmen().map((stickman) => [stickman.id, stickman]));
  const joints = new Map(run.joints().map((joint) => [joint.spec.id, joint]));
  return level.scene.objects.map((object) => {
    const body = bodies.get(object.stage_object_id);
    const stickman = stickmen.get(object.stage_object_id);
    const joint = joints.get(object.stage_object_id);
    const { position, rotation } = body ?? shapeOf(object, level);
    return {
      id: object.stage_object_id,
      position: roundPair(stickman?.position ?? joint?.from ?? position),
      rotation: round3(rotation),
      destroyed: Boolean(body?.gone ?? joint?.broken) || stickman?.mode === 'gone',
      ...(stickman && { state: stickman.mode }),
      ...(joint && { load: round3(joint.load ?? 0), peak_load: round3(joint.peakLoad ?? 0) }),
      health: round3(body?.health ?? 1),
    };
  });
}

function simulate(level: Level, inputs: Inputs | null, seconds: number | undefined): Report {
  const lastTick = toTicks(seconds ?? (inputs ? Infinity : DEFAULT_SECONDS));
  return withRun(Run.start(blueprintOf(level), { loads: true }), (run) => {
    const player = new ShotPlayer(run, inputs?.shots ?? [], true, inputs?.orders);
    const events: RunEvent[] = [];
    let asleepAt: number | null = null;
    while (run.tick < lastTick && !(inputs && player.done)) {
      for (const event of player.step()) events.push(event);
      asleepAt = run.asleep ? (asleepAt ?? round3(toSeconds(run.tick))) : null;
    }

    const { outcome, score, counters, failedGoal } = run;
    const goals = run.goals();
    const [hash, ran] = [run.hash(), round3(toSeconds(run.tick))];
    const ordered = run.orders.length > 0 ? ` and ${plural(run.orders.length, 'order')}` : '';
    const idsOf = (test: (event: RunEvent) => boolean): string[] => events.filter(test).map(({ id }) => id);
    const collected = idsOf((event) => event.type === 'destroyed' && event.by === 'collected');
    const destroyed = idsOf(({ type, id }) => type === 'destroyed' && !collected.includes(id));
    const broken = idsOf(({ type }) => type === 'joint_broken');
    return {
      exit: EXIT.done,
      json: {
        hash,
        outcome,
        score,
        seconds: ran,
        asleep_at: asleepAt,
        ...goalsJson({ goals, failedGoal }),
        objects: objectsOf(level, run),
        ...(counters.length > 0 && { counters }),
        events,
      },
      lines: [
        `Ran ${ran} s with ${plural(run.shots.length, 'shot')}${ordered}: ${outcome ?? 'no outcome'}, score ${formatScore(score)}.`,
        asleepAt === null ? 'Still moving at the end.' : `Asleep from ${asleepAt} s.`,
        ...goalLines(goals, level),
        `Destroyed: ${destroyed.join(', ') || 'nothing'}`,
        ...(collected.length > 0 ? [`Collected: ${collected.join(', ')}`] : []),
        ...(broken.length > 0 ? [`Joints broken: ${broken.join(', ')}`] : []),
        ...events.flatMap((event) =>
          event.type === 'action_done' && event.reason
            ? `${event.id} gave up ${event.action} at ${round3(toSeconds(event.tick))} s. ${failureText({ reason: event.reason, by: event.by }, level)}`
            : [],
        ),
        ...counters.map(({ name, value }) => `Counter ${JSON.stringify(name)}: ${value}`),
        `Hash: ${hash}`,
      ],
    };
  });
}

export const runCommand: CommandDefinition = (program, finish) => {
  program
    .command('run')
    .description('simulate a scene and report what happens')
    .argument('<scene>')
    .option(
      '--seconds <n>',
      `how long to run (default: ${DEFAULT_SECONDS}, or until the shots are played)`,
      parseSeconds,
    )
    .option('--shots <file>', 'a JSON list of shots to fire, or an object with `shots` and `orders`')
    .action(async (scene: string, options: { seconds?: number; shots?: string }) => {
      const level = await openScene(scene);
      const blueprint = blueprintOf(level);
      const inputs = options.shots === undefined ? null : await loadShots(options.shots, blueprint);
      if (inputs?.shots.length && !blueprint.sling)
        throw refused(`${scene} has no slingshot to fire the shots from.`);
      await loadPhysics();
      finish(simulate(level, inputs, options.seconds));
    });
};
