import { mkdir, mkdtemp, open, readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { ToppleError } from '../../src-shared/api/failure.ts';
import { MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import { isJsonObject } from '../../src-shared/model/json.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { entriesOfPack, isZip } from '../documents/zip.ts';
import { explained, invalid } from '../failure.ts';
import { isInside, kindOf } from '../files/paths.ts';

/** Bytes that a zip may unpack to, so that a small file cannot fill the disk. */
const MAX_UNPACKED = 4 * 1024 ** 3;

async function holdsZip(path: string): Promise<boolean> {
  const file = (await kindOf(path)) === 'file' && (await open(path).catch(() => null));
  if (!file) return false;
  try {
    return isZip((await file.read({ buffer: Buffer.alloc(4) })).buffer);
  } finally {
    await file.close();
  }
}

async function unpack(zip: string, folder: string): Promise<void> {
  const fault = (message: string): Error => invalid([{ file: zip, message }]);
  const entries = entriesOfPack(await explained('read', zip, () => readFile(zip)));
  if (!entries) throw fault('The zip is damaged or cut short.');
  if (!entries.has(MANIFEST_FILE)) throw fault(`The zip holds no Topple pack: it has no ${MANIFEST_FILE}.`);
  let unpacked = 0;
  for (const [name, entry] of entries) {
    const path = resolve(folder, name);
    if (name.includes('\0') || !isInside(folder, path))
      throw fault(`The path ${JSON.stringify(name)} leads out of the zip.`);
    // An oversize file is never read, so a blank file of that size gives the same error as it would in a folder.
    const isOversize = entry.size > LIMITS.fileBytes;
    unpacked += Math.min(entry.size, LIMITS.fileBytes);
    if (unpacked > MAX_UNPACKED)
      throw fault('The zip unpacks to more than 4 GB. Unzip it, and check the folder.');
    let bytes: Uint8Array;
    try {
      bytes = isOversize ? new Uint8Array() : entry.read();
    } catch (error) {
      throw fault(`${name} cannot be unpacked (${messageOf(error)}). The zip is damaged, or has a password.`);
    }
    await explained('unpack', name, async () => {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, bytes);
      if (isOversize) await truncate(path, entry.size);
    });
  }
}

function renamed<Value>(value: Value, zips: Map<string, string>): Value {
  if (typeof value === 'string')
    return [...zips].reduce<string>((text, [folder, zip]) => text.split(folder).join(zip), value) as Value;
  if (Array.isArray(value)) return value.map((item: unknown) => renamed(item, zips)) as Value;
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, renamed(item, zips)])) as Value;
}

/**
 * Runs `task` with `unzipped`, which unpacks a zip to a temporary folder and returns any other path unchanged. Paths
 * inside such a folder are rewritten as `PACK.zip/FILE` in the task's result, which must be plain data, and in its
 * error.
 */
export async function withZippedPacks<Result>(
  task: (unzipped: (path: string) => Promise<string>) => Promise<Result>,
): Promise<Result> {
  const zips = new Map<string, string>();
  const unzipped = async (path: string): Promise<string> => {
    if (!(await holdsZip(path))) return path;
    const folder = await explained('write', tmpdir(), () => mkdtemp(join(resolve(tmpdir()), 'topple-zip-')));
    zips.set(folder, path);
    await unpack(path, folder);
    return folder;
  };
  try {
    const result = await task(unzipped);
    return zips.size > 0 ? renamed(result, zips) : result;
  } catch (error) {
    if (!(error instanceof ToppleError)) throw error;
    throw new ToppleError(error.code, renamed(error.message, zips), renamed(error.problems, zips));
  } finally {
    for (const folder of zips.keys()) await rm(folder, { recursive: true, force: true });
  }
}
