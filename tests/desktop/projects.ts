import { join } from 'node:path';
import { jsonOf, putProject } from '../support/files.ts';
import { block, ground, levelOf } from '../support/levels.ts';

export const BOX: [number, number] = [1000, 950];

/** A project whose levels, Castle and Moat, each have a box on the ground. `saved` reads Castle's file. */
export function putCastle(root?: string) {
  const level = levelOf([ground(), block('box', BOX, [100, 100])]);
  const project = putProject({ Castle: level, Moat: level }, root);
  const file = join(project, 'levels/Castle.scene');
  return { root: project, file, saved: () => jsonOf(file) };
}
