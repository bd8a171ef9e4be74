import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import { invalid } from '../failure.ts';
import { folderIdOf } from '../files/places.ts';
import type { Project } from '../project/project.ts';
import { KeptWork } from './kept-work.ts';
import { Overview } from './overview.ts';
import { Recovery } from './recovery.ts';
import { Trash } from './trash.ts';
import { watchProject } from './watcher.ts';

/** A project, with all that the editor keeps for it while it is open. */
export class OpenProject {
  readonly overview: Overview;
  readonly recovery: Recovery;
  readonly trash: Trash;
  readonly keptWork: KeptWork;
  /** The folder's id at the time that it was opened. */
  readonly folderId: string | null;
  private stopWatching: (() => Promise<void>) | null = null;

  constructor(readonly project: Project) {
    this.overview = new Overview(project);
    this.recovery = new Recovery(project);
    this.trash = new Trash(project);
    this.keptWork = new KeptWork(project, this.trash);
    this.folderId = folderIdOf(project.root);
  }

  /**
   * Throws if the project's folder has gone. A write would otherwise recreate it at the old path, with one file in it.
   */
  refuseIfGone(): void {
    const { root } = this.project;
    if (existsSync(join(root, MANIFEST_FILE)) || folderIdOf(root) === this.folderId) return;
    throw invalid([
      {
        message: `The project is no longer at ${root}. Its folder was renamed, moved or deleted.`,
        fix: 'find_folder',
      },
    ]);
  }

  watch(onChange: () => void): void {
    this.stopWatching ??= watchProject(this.project.root, onChange);
  }

  async unwatch(): Promise<void> {
    const stop = this.stopWatching;
    this.stopWatching = null;
    await stop?.();
  }
}
