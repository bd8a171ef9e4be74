import { idleFault, idleHarm, motionDetail, MOVES_BY_DESIGN } from '../../src-shared/analysis/idle-text.ts';
import { checkScriptedMotion, type IdleReport } from '../../src-shared/analysis/idle.ts';
import { describeOverloads } from '../../src-shared/analysis/overloads.ts';
import { applyMoves, settle, type Settlement } from '../../src-shared/analysis/settle.ts';
import { round3 } from '../../src-shared/math/scalar.ts';
import { hierarchyOf } from '../../src-shared/model/groups.ts';
import { nameSome } from '../../src-shared/model/naming.ts';
import { plural } from '../../src-shared/model/problem.ts';
import { slingshotOf, type Level } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { SCENE } from '../documents/formats.ts';
import { refused } from '../failure.ts';
import type { LoadedLevel } from '../project/resources.ts';
import { inlinePool } from '../workers/thread-pool.ts';
import { EXIT, openScene, type CommandDefinition } from './command.ts';
import { showProgress } from './progress.ts';
import { writeOut } from './write-out.ts';

function linesOf({ atRest, seconds, moved, lost, stillMoving }: Settlement, byDesign: string[]): string[] {
  if (atRest && moved.length === 0) return byDesign.length > 0 ? byDesign : ['Already at rest.'];
  return [
    `${atRest ? 'At rest' : 'Not at rest'} after ${seconds} s; ${plural(moved.length, 'object')} moved.`,
    ...moved.map(({ id, distance }) => `  ${id}: ${distance} units`),
    ...(lost.length > 0 ? [`Falls out of the world: ${nameSome(lost)}`] : []),
    ...(stillMoving.length > 0 ? [`Still moving: ${nameSome(stillMoving)}`] : []),
    ...byDesign,
  ];
}

function motionLines(idle: IdleReport | null, level: Level): string[] {
  const ending = idle && slingshotOf(level.scene) && idleFault(idle, level);
  return [
    ...(idle?.moving.length ? [`${MOVES_BY_DESIGN}. ${motionDetail(idle.moving, level)}`] : []),
    ...(ending ? [ending] : []),
  ];
}

function idsIn({ scene }: LoadedLevel, list: string): string[] {
  const ids = list.split(',').map((id) => id.trim());
  const unknown = ids.find((id) => !hierarchyOf(scene.objects).byId.has(id));
  if (unknown !== undefined) throw refused(`--only: the scene has no object ${JSON.stringify(unknown)}.`);
  return ids;
}

export const settleCommand: CommandDefinition = (program, finish) => {
  program
    .command('settle')
    .description('find where the objects come to rest')
    .argument('<scene>')
    .option('--out <file>', 'write the settled scene there; it may be the scene itself')
    .option(
      '--only <ids>',
      'settle just these objects or groups, separated by commas, and hold the rest still',
    )
    .action(async (scene: string, { out, only }: { out?: string; only?: string }) => {
      const level = await openScene(scene);
      const chosen = only === undefined ? undefined : idsIn(level, only);
      const work = { pool: inlinePool(), onProgress: showProgress };
      const settlement = await settle(level, work, chosen);
      const { atRest, seconds, moved, lost, stillMoving, overloads } = settlement;
      const settled = { ...level, scene: applyMoves(level.scene, moved) };
      if (out !== undefined)
        await writeOut(
          {
            format: SCENE,
            document: settled.scene,
            source: scene,
            revision: level.revision,
            verbatim: moved.length === 0,
          },
          out,
        );
      const idle = atRest && !chosen ? await checkScriptedMotion(blueprintOf(settled), work) : null;
      const written =
        out === undefined ? 'Nothing was written; give --out to keep the result.' : `Wrote ${out}.`;
      const warnings = [...describeOverloads(overloads, level), ...settlement.sinking].map(
        ({ message, ids }) => `${message} (${ids.join(', ')})`,
      );
      const harm = idle && idleHarm(idle, level);
      if (harm) warnings.push(harm);
      finish({
        exit: atRest ? EXIT.done : EXIT.checkFailed,
        json: {
          at_rest: atRest,
          seconds,
          moved: moved.map(({ id, distance }) => ({ id, distance })),
          lost,
          still_moving: stillMoving,
          overloaded: overloads.map(({ id, load, limit }) => ({ id, load: round3(load), breaks_at: limit })),
          moves_by_design: idle?.moving ?? [],
          warnings,
        },
        lines: [
          ...linesOf(settlement, motionLines(idle, level)),
          ...warnings.map((warning) => `warning: ${warning}`),
          ...(moved.length > 0 ? [written] : []),
        ],
      });
    });
};
