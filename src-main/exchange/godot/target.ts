import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isJsonObject, ownValue, type JsonObject } from '../../../src-shared/model/json.ts';
import type { Problem } from '../../../src-shared/model/problem.ts';
import { explained } from '../../failure.ts';
import {
  makeFolder,
  readBytesIfPresent,
  readJsonOrNull,
  removeFile,
  revisionOf,
  writeAtomically,
} from '../../files/bytes.ts';
import { kindOf, pathInside } from '../../files/paths.ts';
import { LITTER } from '../folder-target.ts';
import { chunksOf, type Content, type Files, type SharedTarget } from '../target.ts';
import { LEVELS_FOLDER, PROJECT_FILE } from './files.ts';

/** The hash of each file as Topple last made it. It is in the project, so that it goes with it to other computers. */
const RECORD_FILE = '.topple-export.json';

const LEVEL_FILE = new RegExp(`^${LEVELS_FOLDER}/level-\\d{3,}\\.tscn$`);

/** Git may change a checkout's line endings, which is no edit. */
function hashOf(name: string, bytes: Uint8Array): string {
  return revisionOf(name.endsWith('.png') ? bytes : Buffer.from(bytes).toString().replaceAll('\r\n', '\n'));
}

async function bytesOf(content: Content): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of chunksOf(content)) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

async function merge(folder: string, files: Files): Promise<{ files: string[]; warnings: Problem[] }> {
  // All is made before anything is written, so that a cancelled export changes nothing.
  const fresh = new Map<string, Buffer>();
  for (const [name, content] of files) fresh.set(name, await bytesOf(content));
  await explained('write', folder, () => makeFolder(folder));
  const found = await readJsonOrNull(join(folder, RECORD_FILE));
  const before = isJsonObject(found) ? found : {};
  const record: JsonObject = {};
  const warnings: Problem[] = [];
  const put = async (name: string, bytes: Uint8Array | string): Promise<void> => {
    const path = await pathInside(folder, name);
    await explained('write', path, () => makeFolder(dirname(path)));
    await writeAtomically(path, bytes);
  };
  const hashOnDisk = async (name: string): Promise<string | null> => {
    const bytes = await readBytesIfPresent(await pathInside(folder, name));
    return bytes && hashOf(name, bytes);
  };

  // Marks the folder as an export at once, so that one which was cut short can be finished.
  if (!isJsonObject(found)) await put(RECORD_FILE, '{}\n');
  for (const [name, bytes] of fresh) {
    const [hash, last, onDisk] = [hashOf(name, bytes), ownValue(before, name), await hashOnDisk(name)];
    record[name] = hash;
    if (onDisk === hash) continue;
    if (onDisk === null || onDisk === last) await put(name, bytes);
    else if (hash !== last || (await hashOnDisk(`${name}.new`)) !== null) {
      await put(`${name}.new`, bytes);
      warnings.push({
        message: `${name} has changes that Topple did not make, so it is kept. Topple’s version is ${name}.new.`,
      });
    }
  }
  // Sprites are never removed, since a developer's scene may show them.
  for (const name of Object.keys(before).filter((old) => LEVEL_FILE.test(old) && !fresh.has(old))) {
    const onDisk = await hashOnDisk(name);
    if (onDisk === before[name]) await removeFile(await pathInside(folder, name));
    else if (onDisk !== null)
      warnings.push({ message: `${name} is no longer in the pack. It has been edited, so it is kept.` });
  }
  await put(RECORD_FILE, `${JSON.stringify(record, null, 2)}\n`);
  return { files: [...fresh.keys()].map((name) => join(folder, name)), warnings };
}

/** A Godot project. A file that a developer has added or edited is never replaced. */
export const GODOT_TARGET: SharedTarget = {
  extension: '',
  merge,
  async looksLikeExport(folder) {
    if ((await kindOf(folder)) !== 'folder') return false;
    const names = await explained('open', folder, () => readdir(folder));
    return (
      names.includes(PROJECT_FILE) || names.includes(RECORD_FILE) || names.every((name) => LITTER.test(name))
    );
  },
};
