import type { Project } from '../project/project.ts';
import { Overview } from './overview.ts';
import { Recovery } from './recovery.ts';
import { Trash } from './trash.ts';
import { watchProject } from './watcher.ts';

/** A project, with all that the editor keeps for it while it is open. */
export class OpenProject {
  readonly overview: Overview;
  readonly recovery: Recovery;
  readonly trash: Trash;
  private stopWatching: (() => Promise<void>) | null = null;

  constructor(readonly project: Project) {
    this.overview = new Overview(project);
    this.recovery = new Recovery(project);
    this.trash = new Trash(project);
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
