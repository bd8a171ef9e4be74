import { basename, extname } from 'node:path';
import type { KeptItem, KeptPreview, Restored } from '../../src-shared/api/kept-work.ts';
import type { RecoveryCopy } from '../../src-shared/api/recovery.ts';
import {
  ARTWORK_FILE,
  FEEL_FILE,
  MANIFEST_FILE,
  TUNING_FILE,
  WORDS_FILE,
} from '../../src-shared/model/file-names.ts';
import { isJsonObject } from '../../src-shared/model/json.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { findAsset, type PropAsset, type Scene } from '../../src-shared/model/scene.ts';
import { decodeText } from '../documents/decode.ts';
import { PROP, SCENE } from '../documents/formats.ts';
import { parseJson } from '../documents/parse.ts';
import { readDocument } from '../documents/read.ts';
import { loadDocument } from '../documents/store.ts';
import { canonicalText } from '../documents/write.ts';
import { refused } from '../failure.ts';
import { backUp, readWhole } from '../files/backups.ts';
import { readBytes } from '../files/bytes.ts';
import { freePath } from '../files/paths.ts';
import { writeUserFile } from '../files/user-files.ts';
import { findLevel } from '../project/find-level.ts';
import { STRUCTURES_FOLDER } from '../project/library.ts';
import type { Project } from '../project/project.ts';
import { Resources } from '../project/resources.ts';
import { keptEntries, type KeptEntry, type KeptSource } from './kept-entries.ts';
import { readCopy } from './recovery.ts';
import type { Trash } from './trash.ts';

/** Characters of a file that a preview shows. */
const PREVIEW_LENGTH = 4000;

const HOLDS_ITS_NAME = /\.(scene|prop)$|^level-\d+\.json$/i;

const FILE_TITLES = new Map([
  [MANIFEST_FILE, 'Level list'],
  [TUNING_FILE, 'Tuning'],
  [ARTWORK_FILE, 'Artwork'],
  [WORDS_FILE, 'Words'],
  [FEEL_FILE, 'Feel settings'],
]);

/** How something is restored. */
interface Plan {
  restores: KeptPreview['restores'];
  /** The level that it edits. */
  level?: string;
  run: () => Promise<Restored>;
}

const asEdit = (edit: RecoveryCopy): Plan => ({
  restores: 'unsaved_edit',
  level: edit.kind === 'level' ? edit.file : undefined,
  run: async () => ({ edit }),
});

async function bytesOf(
  source: KeptSource,
  read: (path: string) => Promise<Uint8Array> = readBytes,
): Promise<Uint8Array> {
  if ('backup' in source) return read(source.backup);
  return 'copy' in source ? Buffer.from(source.copy.text) : source.bytes;
}

async function jsonOf({ source, file }: KeptEntry): Promise<unknown> {
  return parseJson(decodeText(await bytesOf(source), file)).value;
}

/** Null for any other kind of file. Throws for a level that cannot be read. */
async function sceneOf(entry: KeptEntry): Promise<Scene | null> {
  const { source, file } = entry;
  if ('copy' in source && (source.copy.kind ?? 'level') !== 'level') return null;
  if ('backup' in source && !/\.scene$/i.test(file)) {
    const json = /\.json$/i.test(file) && (await jsonOf(entry).catch(() => null));
    if (!isJsonObject(json) || !Array.isArray(json['objects'])) return null;
  }
  return readDocument(SCENE, await bytesOf(source), basename(file)).value;
}

/** Reads a prop, which a recovery copy holds under `asset`. The image is left out, since it may be gone by now. */
async function propOf(entry: KeptEntry): Promise<PropAsset> {
  const { source, file } = entry;
  const bytes =
    'copy' in source
      ? Buffer.from(canonicalText(PROP, ((await jsonOf(entry)) as { asset: PropAsset }).asset))
      : await bytesOf(source);
  return { ...readDocument(PROP, bytes, file).value, image: undefined };
}

async function contentOf(entry: KeptEntry): Promise<KeptPreview['content']> {
  const { source, file } = entry;
  const prop = /\.prop$/i.test(file) && (await propOf(entry).catch(() => null));
  if (prop) return { prop };
  const bytes = await bytesOf(source);
  if (/\.png$/i.test(file))
    return { image: `data:image/png;base64,${Buffer.from(bytes).toString('base64')}` };
  const text = decodeText(bytes, file);
  return { text: text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text };
}

/** Lists, shows and restores a project's recovery copies, backups and deleted levels. */
export class KeptWork {
  /** Cached names, by the path of a backup, whose bytes never change. */
  private readonly names = new Map<string, string>();
  private listed: KeptEntry[] = [];

  constructor(
    private readonly project: Project,
    private readonly trash: Trash,
  ) {}

  async list(): Promise<KeptItem[]> {
    this.listed = await keptEntries(this.project.root, this.trash);
    const items: KeptItem[] = [];
    for (const entry of this.listed) {
      const { source: _source, ...item } = entry;
      items.push({ ...item, name: entry.name ?? (await this.nameOf(entry)) });
    }
    return items;
  }

  async preview(id: string): Promise<KeptPreview> {
    const entry = await this.find(id);
    const read = await this.sceneHere(entry).then(
      (scene) => ({ scene, problem: null }),
      (error: unknown) => ({ scene: null, problem: messageOf(error) }),
    );
    const { restores = null, level: file } = (await this.planFor(entry).catch(() => null)) ?? {};
    const current =
      file === undefined
        ? null
        : await this.project
            .pathOf(file)
            .then((path) => loadDocument(SCENE, path))
            .then(
              ({ value }) => ({ file, scene: value }),
              () => null,
            );
    return {
      current,
      content: read.scene ? { scene: read.scene } : await contentOf(entry).catch(() => ({ text: null })),
      problem: read.problem,
      restores,
    };
  }

  async restore(id: string): Promise<Restored> {
    const plan = await this.planFor(await this.find(id));
    if (!plan) throw refused('That cannot be put back in this project. Save a copy of it instead.');
    // Back up now, because the next save skips the backup of a file that this editor saved last.
    if (plan.level !== undefined) await backUp(await this.project.pathOf(plan.level));
    return plan.run();
  }

  async saveCopy(id: string, folder: string): Promise<string> {
    const { source, file } = await this.find(id);
    const path = await freePath(folder, basename(file, extname(file)), extname(file));
    await writeUserFile(path, await bytesOf(source, readWhole));
    return path;
  }

  /**
   * Drops an exported level's copies of this project's props. They would override the originals and name missing
   * images.
   */
  private async sceneHere(entry: KeptEntry): Promise<Scene | null> {
    const scene = await sceneOf(entry);
    if (!scene?.assets || !entry.foreign || entry.reason !== 'exported') return scene;
    const { library } = await new Resources(this.project.root, 'forgiving').library();
    const others = Object.entries(scene.assets).filter(([id]) => !findAsset(library, id));
    return { ...scene, assets: others.length > 0 ? Object.fromEntries(others) : undefined };
  }

  private async planFor(entry: KeptEntry): Promise<Plan | null> {
    const { source, file, foreign } = entry;
    if ('deleted' in source) return { restores: 'level', run: async () => ({ deleted: source.deleted }) };
    if ('copy' in source && !foreign) return asEdit(await readCopy(this.project, source.copy));

    const scene = await this.sceneHere(entry).catch(() => null);
    const asLevel =
      scene && !file.startsWith(`${STRUCTURES_FOLDER}/`) && (await this.planForLevel(entry, scene));
    if (asLevel || foreign) return asLevel || null;
    const run = async (): Promise<Restored> => {
      await writeUserFile(await this.project.pathOf(file), await bytesOf(source, readWhole));
      return { file };
    };
    return { restores: 'file', run };
  }

  /**
   * Restores a listed level as an edit, which can be undone. Null if its file cannot be read, and so cannot be edited.
   */
  private async planForLevel(
    { id, time, source, file, foreign }: KeptEntry,
    value: Scene,
  ): Promise<Plan | null> {
    const level = await findLevel(this.project, foreign ? null : file, value.id);
    if (level?.revision)
      return asEdit({ ...level, id, time, kind: 'level', name: value.name, value, base: null });
    if (level) return null;
    const listing = {
      entry: { file: foreign ? `levels/${basename(file)}` : file },
      episode: Infinity,
      index: Infinity,
    };
    return {
      restores: 'level',
      run: async () => {
        const bytes = foreign ? Buffer.from(canonicalText(SCENE, value)) : await bytesOf(source);
        return { level: await this.project.putBack(listing, bytes) };
      },
    };
  }

  private async find(id: string): Promise<KeptEntry> {
    const byId = (entry: KeptEntry): boolean => entry.id === id;
    const entry = this.listed.find(byId) ?? (await keptEntries(this.project.root, this.trash)).find(byId);
    if (!entry) throw refused('That is no longer among the kept work.');
    return entry;
  }

  private async nameOf(entry: KeptEntry): Promise<string> {
    const path = 'backup' in entry.source ? entry.source.backup : null;
    let name = path === null ? undefined : this.names.get(path);
    if (name === undefined) {
      const fileName = basename(entry.file);
      const json = HOLDS_ITS_NAME.test(fileName) && (await jsonOf(entry).catch(() => null));
      name =
        isJsonObject(json) && typeof json['name'] === 'string'
          ? json['name']
          : (FILE_TITLES.get(fileName) ?? fileName);
      if (path !== null) this.names.set(path, name);
    }
    return name;
  }
}
