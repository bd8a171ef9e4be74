import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import {
  failedImport,
  type ImportChoices,
  type ImportedFile,
  type WrittenLevel,
} from '../../src-shared/api/import.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import type { Scene } from '../../src-shared/model/scene.ts';
import { readBytes, refuseOversize, revisionOf } from '../files/bytes.ts';
import { sweepLeftovers } from '../files/leftovers.ts';
import { changedOnDisk } from '../files/user-files.ts';
import { unlistedScenes } from '../project/folder-checks.ts';
import type { Project } from '../project/project.ts';
import type { ReadBeside } from './importer.ts';
import { importerOf } from './importers.ts';

export interface ImportSource {
  file: string;
  read: () => Promise<Uint8Array>;
  beside?: ReadBeside;
  /** The level from a previous import of this file with other choices, which this import replaces. */
  replaces?: WrittenLevel;
}

/** Finds an imported level's id in its text, which is far quicker than reading the level. */
const IMPORTED_ID = /"id"\s*:\s*"(level_[0-9a-f]{16})"/;

type Add = (scene: Scene, id: string) => Promise<string>;
type Found = Pick<ImportedFile, 'scene' | 'revision'>;

interface NewLevel {
  content: Scene;
  id: string;
  report: Omit<ImportedFile, keyof Found>;
}

const isNew = (step: ImportedFile | NewLevel): step is NewLevel => 'content' in step;

const failure =
  (file: string) =>
  (error: unknown): ImportedFile =>
    failedImport(file, messageOf(error));

/**
 * Imports files into a project without duplicates. A level's id is a digest of the imported content, so a repeated
 * import recognises earlier levels even if they were never listed, or have been edited or renamed since.
 */
export class ProjectImport {
  /** How many files of this import gave each digest: two folders can hold the same file. */
  private readonly repeats = new Map<string, number>();

  private constructor(
    private readonly project: Project,
    private readonly choices: ImportChoices,
    /** The project's scene files, by id. */
    private readonly known: Map<string, { file: string; isListed: boolean }>,
  ) {}

  static async start(project: Project, choices: ImportChoices): Promise<ProjectImport> {
    const { value: manifest } = await project.manifest();
    const scenes = [
      ...(await unlistedScenes(project.root, manifest)).map((file) => ({ file, isListed: false })),
      ...entriesOf(manifest).map(({ file }) => ({ file, isListed: true })),
    ];
    const known: ProjectImport['known'] = new Map();
    for (const scene of scenes) {
      // A level that cannot be read is for validate to report.
      const text = await project
        .pathOf(scene.file)
        .then((path) => readFile(path, 'utf8'))
        .catch(() => '');
      const id = IMPORTED_ID.exec(text)?.[1];
      if (id) known.set(id, scene);
    }
    return new ProjectImport(project, choices, known);
  }

  /**
   * A bad file gets an error and does not stop the rest. If `signal` aborts, the levels so far are listed and returned.
   */
  async add(sources: ImportSource[], signal?: AbortSignal): Promise<ImportedFile[]> {
    const steps: (ImportedFile | NewLevel)[] = [];
    for (const source of sources) steps.push(await this.prepare(source).catch(failure(source.file)));
    if (!steps.some(isNew)) return steps as ImportedFile[];

    const first = steps.find(isNew);
    return this.project.addLevels(null, async (add) => {
      const results: ImportedFile[] = [];
      for (const step of steps) {
        if (signal?.aborted) break;
        results.push(
          isNew(step) ? await this.write(step, add, step === first).catch(failure(step.report.file)) : step,
        );
      }
      return results;
    });
  }

  /** Converts a file. If its level already exists, it is handled here; a new level is returned for `write`. */
  private async prepare({
    file,
    read,
    beside = async () => null,
    replaces,
  }: ImportSource): Promise<ImportedFile | NewLevel> {
    const bytes = await read();
    refuseOversize(bytes.length, file);
    const { scene, ...converted } = await importerOf(bytes, file).read(bytes, file, this.choices, beside);
    const [id, report] = [this.idOf(scene), { file, ...converted, error: null }];
    const found = await this.findOrReplace(scene, id, replaces);
    return found ? { ...report, ...found } : { content: scene, id, report };
  }

  private async write({ content, id, report }: NewLevel, add: Add, isFirst: boolean): Promise<ImportedFile> {
    const scene = await add(content, id);
    // An import that was killed would have been writing this level, so remove its temporary files.
    if (isFirst) await sweepLeftovers(join(this.project.root, dirname(scene)), `${basename(scene)}.tmp-`, 0);
    return { ...report, scene, revision: await this.revisionOnDisk(scene) };
  }

  private idOf(scene: Scene): string {
    const digest = revisionOf(JSON.stringify(scene));
    const repeat = this.repeats.get(digest) ?? 0;
    this.repeats.set(digest, repeat + 1);
    return `level_${revisionOf(`${digest} ${repeat}`).slice(0, 16)}`;
  }

  private async revisionOnDisk(file: string): Promise<string> {
    return revisionOf(await readBytes(await this.project.pathOf(file), file));
  }

  /** Null when the scene has yet to be added. */
  private async findOrReplace(scene: Scene, id: string, replaces?: WrittenLevel): Promise<Found | null> {
    const known = this.known.get(id);
    if (replaces && (!known || known.file === replaces.file)) {
      const revision = await this.project.saveLevel(replaces.file, { ...scene, id }, replaces.revision);
      return { scene: replaces.file, revision };
    }
    if (!known) return null;
    if (replaces) {
      if ((await this.revisionOnDisk(replaces.file)) !== replaces.revision)
        throw changedOnDisk(replaces.file);
      await this.project.removeLevel(replaces.file);
    }
    if (!known.isListed) await this.project.listLevel(known.file);
    return { scene: known.file, revision: null };
  }
}
