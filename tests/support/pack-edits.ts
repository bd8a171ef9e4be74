import { join } from 'node:path';
import { setDrafts } from '../../src-main/project/episodes.ts';
import { newId } from '../../src-main/project/ids.ts';
import { Project } from '../../src-main/project/project.ts';
import { createScene } from '../../src-shared/model/create.ts';
import type { Level, Manifest, Scene } from '../../src-shared/model/scene.ts';
import type { Change } from './branches.ts';
import { jsonOf, putProject } from './files.ts';
import { ground, hut, levelOf, sling, withScene } from './levels.ts';

export const FILE = 'levels/a.scene';
export const yard = levelOf([ground(), sling(['red', 'red']), ...hut()]);

/** Two episodes with no ids, as the first release wrote them. */
export async function pack(root?: string) {
  const folder = putProject({ a: yard, b: yard, c: yard, d: yard, e: yard }, root);
  await (
    await Project.open(folder)
  ).editManifest(async ({ episodes }) => {
    episodes.push({ name: 'Two', levels: episodes[0]!.levels.splice(3) });
  });
  return folder;
}

export const editing =
  (change: (level: Level) => Level | Promise<Level>, file = FILE): Change =>
  async (project) => {
    const level = await project.loadLevel(file);
    await project.saveLevel(file, (await change(level)).scene, level.revision);
  };
export const setting = (changes: Partial<Scene>, file = FILE) =>
  editing((level) => withScene(level, changes), file);
export const listing =
  (change: (manifest: Manifest) => unknown): Change =>
  (project) =>
    project.editManifest(async (manifest) => change(manifest));
export const both =
  (...changes: Change[]): Change =>
  async (project) => {
    for (const change of changes) await change(project);
  };
export const newLevel =
  (name: string, after: string | null, hint?: string): Change =>
  (project) =>
    project.addLevel({ ...createScene(name, newId), hint }, after);
export const rename: Change = (project) => project.renameLevel('levels/b.scene', 'Bridge');
export const move: Change = (project) => project.moveLevel('levels/b.scene', 1, 1);
export const drafting =
  (file: string): Change =>
  (project) =>
    project.editManifest(async (manifest) => setDrafts(manifest, [file], true));
export const draft = drafting('levels/b.scene');
export const remove: Change = (project) => project.removeLevel('levels/b.scene');

/** By the names in the levels' files, so that a row with no file fails. A draft has a star. */
export function outline(root: string): string[] {
  return (jsonOf(join(root, 'levels.json')) as Manifest).episodes.map(
    ({ name, levels }) =>
      `${name}: ${levels.map(({ file, draft }) => jsonOf(join(root, file)).name + (draft ? '*' : '')).join(' ')}`,
  );
}
