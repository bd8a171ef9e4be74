import { createHash } from 'node:crypto';
import { constants, createReadStream } from 'node:fs';
import { access, readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { ExportFormat, KeptCopy, OutsideFile } from '../../src-shared/api/exchange.ts';
import { isJsonObject, ownValue } from '../../src-shared/model/json.ts';
import type { Problem } from '../../src-shared/model/problem.ts';
import { explained, refused, toFailure } from '../failure.ts';
import { backUp } from '../files/backups.ts';
import { writeAtomically } from '../files/bytes.ts';
import { freePath, isInside, kindOf, realPath } from '../files/paths.ts';
import { NO_PROJECT, RecordStore } from '../files/record-store.ts';
import { LITTER } from './folder-target.ts';
import type { Files, Hashes, SharedTarget, Target } from './target.ts';

/** What the last export to a path wrote. It is stored in the data folder, so that an export holds only the pack. */
interface ExportRecord {
  format: ExportFormat;
  hashes: Record<string, string>;
}

const records = (): RecordStore<ExportRecord> => new RecordStore('exports', NO_PROJECT);

/** With more added files than this, a folder is treated as the user's own and not as an earlier export. */
const MAX_ADDED = 200;

function hashOf(path: string): Promise<string> {
  return explained('read', path, async () => {
    const hash = createHash('sha256');
    for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
    return hash.digest('hex');
  });
}

/**
 * Lists the files at a path, named as in `Hashes`. Null if there is a link or a hidden folder, such as `.git`, which a
 * backup could not restore.
 */
async function filesAt(path: string, name = ''): Promise<string[] | null> {
  const kind = await kindOf(path);
  if (kind !== 'folder') return kind ? [name] : [];
  const files: string[] = [];
  for (const entry of await explained('open', path, () => readdir(path, { withFileTypes: true }))) {
    if (entry.isFile() && LITTER.test(entry.name)) continue;
    const isPlain = entry.isFile() || (entry.isDirectory() && !entry.name.startsWith('.'));
    const inside =
      isPlain && (await filesAt(join(path, entry.name), name ? `${name}/${entry.name}` : entry.name));
    if (!inside) return null;
    files.push(...inside);
  }
  return files;
}

async function nearestExisting(path: string): Promise<string> {
  return (await kindOf(path)) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/**
 * An export's destination. Files there that Topple did not write cause a refusal, or are backed up before replacement.
 */
export class Destination {
  /**
   * `mayHoldMore` also allows replacing an unrelated file, or an export with added files. The designer is asked first.
   */
  constructor(
    readonly path: string,
    private readonly format: ExportFormat,
    private readonly target: Target | SharedTarget,
    private readonly projectRoot: string,
    private readonly mayHoldMore: boolean,
  ) {}

  /** Throws, with the reason, unless an export is allowed and possible here. */
  async check(): Promise<void> {
    const { path } = this;
    if (isInside(path, await realPath(this.projectRoot)))
      throw refused(`Exporting to ${path} would replace the project itself. Choose another place.`);
    const kind = await kindOf(path);
    if (kind !== null && !(await this.mayReplace(kind))) {
      throw refused(
        `${path} exists and is not an earlier export in this format, or has files added to it, so it is left alone. Choose another name.`,
      );
    }
    const folder = await nearestExisting(dirname(path));
    if ((await kindOf(folder)) === 'file')
      throw refused(`Could not write ${path}: ${folder} is a file, not a folder.`);
    for (const written of kind ? [folder, path] : [folder])
      await explained('write', path, () => access(written, constants.W_OK));
  }

  /** The files here that were added or changed since the last export, except any that are identical in `fresh`. */
  async outsideFiles(fresh: Hashes = new Map()): Promise<OutsideFile[]> {
    if ('merge' in this.target) return [];
    const known = await this.lastWritten();
    const outside: OutsideFile[] = [];
    for (const name of (await filesAt(this.path)) ?? []) {
      const hash = await hashOf(join(this.path, name));
      const written = known && ownValue(known, name);
      if (hash === written || hash === fresh.get(name)) continue;
      outside.push({
        file: join(this.path, name),
        state: !known ? 'unknown' : written ? 'changed' : 'added',
      });
    }
    return outside;
  }

  /** Returns the paths written, and the backups of any files that Topple had not written. */
  async write(files: Files): Promise<{ files: string[]; copies: KeptCopy[]; warnings: Problem[] }> {
    if ('merge' in this.target) return { ...(await this.target.merge(this.path, files)), copies: [] };
    let [copies, hashes]: [KeptCopy[], Hashes] = [[], new Map()];
    const written = await this.target.write(this.path, files, async (fresh) => {
      // Check again, since verifying and writing may have taken minutes.
      await this.check();
      copies = await this.keepCopies(await this.outsideFiles(fresh));
      hashes = fresh;
    });
    // A failure is harmless: without the record, the next export just backs up more than it needs to.
    await records()
      .put(this.path, { format: this.format, hashes: Object.fromEntries(hashes) })
      .catch(() => {});
    return { files: written, copies, warnings: [] };
  }

  private async mayReplace(kind: 'file' | 'folder'): Promise<boolean> {
    if ('merge' in this.target) return this.target.looksLikeExport(this.path);
    const names = await filesAt(this.path);
    if (names === null) return false;
    if (await this.target.looksLikeExport(this.path)) return true;
    if (!this.mayHoldMore || (await this.target.isFile(this.path)) !== (kind === 'file')) return false;
    if (kind === 'file') return true;
    const known = (await this.lastWritten()) ?? {};
    const added = names.filter((name) => !Object.hasOwn(known, name));
    return added.length < names.length && added.length <= MAX_ADDED;
  }

  private async lastWritten(): Promise<Record<string, string> | null> {
    const record = await records().get(this.path);
    return record?.format === this.format && isJsonObject(record.hashes) ? record.hashes : null;
  }

  /** Where the data folder cannot be written, as on some build machines, the copies go beside the export. */
  private async keepCopies(outside: OutsideFile[]): Promise<KeptCopy[]> {
    const beside = await freePath(dirname(this.path), `${basename(this.path)}.replaced`, '');
    const copies: KeptCopy[] = [];
    for (const { file, state } of outside) {
      const [copy] = await backUp(file, 'exported', this.projectRoot).catch(async (error: unknown) => {
        if (toFailure(error).code !== 'file_system') throw error;
        const path = join(beside, file.slice(this.path.length) || basename(file));
        await writeAtomically(path, await explained('read', file, () => readFile(file)));
        return [path];
      });
      if (copy) copies.push({ file, state, copy });
    }
    return copies;
  }
}
