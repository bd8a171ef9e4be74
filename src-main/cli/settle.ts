import { nameSome } from '../../src-shared/analysis/gate.ts';
import { applyMoves, settle, type Settlement } from '../../src-shared/analysis/settle.ts';
import { plural } from '../../src-shared/model/problem.ts';
import { SCENE } from '../documents/formats.ts';
import { backUp, saveDocument } from '../documents/store.ts';
import { readBytes, writeAtomically } from '../files/bytes.ts';
import { realPath } from '../files/paths.ts';
import type { LoadedLevel } from '../project/resources.ts';
import { inlinePool } from '../workers/thread-pool.ts';
import { EXIT, openScene, showProgress, type CommandDefinition } from './command.ts';

function linesOf({ atRest, seconds, moved, lost, stillMoving }: Settlement): string[] {
  if (atRest && moved.length === 0) return ['Already at rest.'];
  return [
    `${atRest ? 'At rest' : 'Not at rest'} after ${seconds} s; ${plural(moved.length, 'object')} moved.`,
    ...moved.map(({ id, distance }) => `  ${id}: ${distance} units`),
    ...(lost.length > 0 ? [`Falls out of the world: ${nameSome(lost)}`] : []),
    ...(stillMoving.length > 0 ? [`Still moving: ${nameSome(stillMoving)}`] : []),
  ];
}

async function write(level: LoadedLevel, source: string, out: string, { moved }: Settlement): Promise<void> {
  const inPlace = (await realPath(source)) === (await realPath(out));
  if (moved.length > 0) {
    await saveDocument(SCENE, out, applyMoves(level.scene, moved), inPlace ? level.revision : null);
  } else if (!inPlace) {
    // A level already at rest is left byte for byte alone.
    await backUp(out);
    await writeAtomically(out, await readBytes(source));
  }
}

export const settleCommand: CommandDefinition = (program, finish) => {
  program
    .command('settle')
    .description('find where the objects come to rest')
    .argument('<scene>')
    .option('--out <file>', 'write the settled scene there; it may be the scene itself')
    .action(async (scene: string, { out }: { out?: string }) => {
      const level = await openScene(scene);
      const settlement = await settle(level, { pool: inlinePool(), onProgress: showProgress });
      if (out !== undefined) await write(level, scene, out, settlement);
      const { atRest, seconds, moved, lost, stillMoving } = settlement;
      const written =
        out === undefined ? 'Nothing was written; give --out to keep the result.' : `Wrote ${out}.`;
      finish({
        exit: atRest ? EXIT.done : EXIT.checkFailed,
        json: {
          at_rest: atRest,
          seconds,
          moved: moved.map(({ id, distance }) => ({ id, distance })),
          lost,
          still_moving: stillMoving,
        },
        lines: [...linesOf(settlement), ...(moved.length > 0 ? [written] : [])],
      });
    });
};
