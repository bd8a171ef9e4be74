import { join } from 'node:path';
import type { Game, Start } from '../../src-shared/api/projects.ts';
import { createScene } from '../../src-shared/model/create.ts';
import { ARTWORK_FILE, MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import { ARTWORK, MANIFEST } from '../documents/formats.ts';
import { loadDocument, loadIfPresent } from '../documents/store.ts';
import { canonicalText } from '../documents/write.ts';
import { refused } from '../failure.ts';
import { readBytes, revisionOf } from '../files/bytes.ts';
import { kindOf } from '../files/paths.ts';
import { writeUserFile } from '../files/user-files.ts';
import { bundledFiles, bundledFolder } from './bundled-files.ts';
import { isProject } from './find.ts';
import { newId } from './ids.ts';
import { Project } from './project.ts';

/** A game's files under another name, and with a new pack id, since players' progress is kept by that. */
async function renamedFiles(game: Game, name: string): ReturnType<typeof bundledFiles> {
  const [from, files] = [bundledFolder(game), await bundledFiles(game)];
  const { value: manifest } = await loadDocument(MANIFEST, join(from, MANIFEST_FILE));
  files.set(MANIFEST_FILE, canonicalText(MANIFEST, { ...manifest, id: newId('pack'), name }));
  const artwork = await loadIfPresent(ARTWORK, from, ARTWORK_FILE);
  if (artwork) {
    // The logo spells the old name, and would hide the new one on the title screen.
    const { logo: _logo, ...rest } = artwork.value;
    files.set(ARTWORK_FILE, canonicalText(ARTWORK, rest));
  }
  return files;
}

async function copyGame(game: Game, folder: string, name: string): Promise<Project> {
  if (await isProject(folder)) throw refused(`${folder} is already a Topple project.`);
  const files = await renamedFiles(game, name);
  for (const [file, content] of files) {
    const path = join(folder, file);
    // A file that is the same is left from a copy that was cut short.
    if ((await kindOf(path)) !== null && revisionOf(await readBytes(path)) !== revisionOf(content))
      throw refused(`${path} already exists, and the game has a file of that name. Choose another folder.`);
  }
  for (const [file, content] of files) await writeUserFile(join(folder, file), content);
  return Project.open(folder);
}

/** A new project with one level to build in, or with all of a bundled game. Other files in the folder are left alone. */
export async function createStarterProject(folder: string, name: string, start: Start): Promise<Project> {
  if (start !== 'blank') return copyGame(start, folder, name);
  const project = await Project.create(folder, name);
  await project.addLevel(createScene('Level 1', newId), null);
  return project;
}
