import { join, resolve } from 'node:path';
import {
  ToppleError,
  type Answer,
  type ExportReport,
  type ExportRequest,
  type HostEvent,
  type ProjectView,
  type RequestName,
} from '../../src-shared/api.ts';
import { pacedProgress } from '../../src-shared/paced-progress.ts';
import { createQueue } from '../../src-shared/queue.ts';
import type { MenuModel } from '../../src-shared/shell-api.ts';
import { destinationFor, exportProject } from '../exchange/export.ts';
import { refused, toFailure } from '../failure.ts';
import { freePath, slugOf } from '../files/paths.ts';
import { withWorkers } from '../workers/thread-pool.ts';
import { artworkRequests } from './artwork-requests.ts';
import { clipboardRequests } from './clipboard-requests.ts';
import { inspectConflict, resolveConflict } from './conflicts.ts';
import { feelRequests } from './feel-requests.ts';
import { documentsFolder, listFolder } from './folders.ts';
import { levelRequests, type Handlers } from './level-requests.ts';
import { libraryRequests } from './library-requests.ts';
import { OpenProject } from './open-project.ts';
import type { OpenTarget } from './open-target.ts';
import { measurementRequests } from './measurement-requests.ts';
import { packRequests } from './pack-requests.ts';
import { Project } from './project.ts';
import { recentProjects } from './recent.ts';
import { checkRequest } from './request-checks.ts';
import { Resources } from './resources.ts';
import { shellRequests } from './shell-requests.ts';
import { showcases } from './showcases.ts';
import { createStarterProject, openSampleCopy } from './templates.ts';

/** What differs between Electron and the browser. A host with a window of its own has a `shell`. */
export interface Host {
  emit(event: HostEvent): void;
  shell?: {
    chooseFolder(title: string, startAt: string): Promise<string | null>;
    setMenu(menus: MenuModel[]): void;
    setUnsaved(names: string[]): void;
    closeWindow(): void;
  };
}

/** These wait on the user or on long work, or must not wait at all. The rest run one at a time. */
const UNQUEUED = new Set<RequestName>([
  'chooseFolder',
  'exportProject',
  'cancelExport',
  'setMenu',
  'setUnsaved',
]);

/** One launch of the editor: the implementation of the API that both hosts serve. */
export class Session {
  private readonly opened = new Map<string, OpenProject>();
  /** The folders that the user picked or was offered. Nothing is created or opened anywhere else. */
  private readonly chosen = new Set<string>();
  private readonly inTurn = createQueue();
  private exporting: AbortController | null = null;

  private startAt: OpenTarget | null = null;
  private requested: OpenTarget | null = null;
  /** True from the page's first request for a project, even if that one fails to open. */
  private pageListens = false;

  constructor(private readonly host: Host) {
    // The built-in props are read while the page loads. Whoever asks for them next hears of any failure.
    new Resources(null).library().catch(() => {});
  }

  /** Opens what the system or the command line asked for, whether or not the page has loaded yet. */
  requestOpen(target: OpenTarget): void {
    this.allow(target.root);
    this.startAt = this.requested = target;
    if (this.pageListens) this.host.emit({ type: 'open', root: target.root });
  }

  async close(): Promise<void> {
    for (const opened of this.opened.values()) await opened.unwatch();
  }

  async handle(request: unknown, requestArgs: unknown): Promise<Answer<unknown>> {
    try {
      const { name, args } = checkRequest(request, requestArgs);
      const run = (): Promise<unknown> =>
        (this.handlers[name] as (...args: unknown[]) => Promise<unknown>)(...args);
      return { ok: true, value: await (UNQUEUED.has(name) ? run() : this.inTurn(run)) };
    } catch (error) {
      return { ok: false, failure: toFailure(error) };
    }
  }

  private readonly handlers: Handlers = {
    startingProject: async () => {
      this.pageListens = true;
      const { root = (await recentProjects())[0]?.root, file } = this.startAt ?? {};
      const view = await this.enter(await (root ? Project.open(root) : openSampleCopy()));
      return { ...view, lastLevel: file ?? view.lastLevel, isFirstLaunch: root === undefined };
    },
    takeRequestedFile: async (root) => {
      if (this.requested?.root !== root) return null;
      const { file } = this.requested;
      this.requested = null;
      return file;
    },
    places: async () => {
      const recent = (await recentProjects()).map(({ root, name }) => ({ root, name }));
      const suggestedFolder = await documentsFolder();
      for (const folder of [suggestedFolder, ...recent.map(({ root }) => root)]) this.allow(folder);
      return { recent, suggestedFolder };
    },
    chooseFolder: async (title, startAt) => {
      if (!this.host.shell) throw refused('This host has no system dialogs.');
      const folder = await this.host.shell.chooseFolder(title, startAt);
      if (folder !== null) this.allow(folder);
      return folder;
    },
    browseFolder: async (path) => {
      if (this.host.shell) throw refused('Folders are chosen in the system dialog here.');
      const listing = await listFolder(path);
      this.allow(listing.path);
      return listing;
    },

    createProject: async (parent, name) =>
      this.enter(
        await createStarterProject(
          await freePath(this.chosenFolder(parent), slugOf(name, 'project'), ''),
          name.trim(),
        ),
      ),
    openProject: async (folder) => this.enter(await Project.open(this.chosenFolder(folder))),
    openSample: async (sample) => this.enter(await openSampleCopy(sample)),
    showcases,

    ...clipboardRequests,
    ...artworkRequests((root) => this.openedAt(root)),
    ...measurementRequests((root) => this.openedAt(root)),
    ...packRequests((root) => this.openedAt(root)),
    ...levelRequests((root) => this.openedAt(root)),
    ...feelRequests((root) => this.openedAt(root)),
    ...libraryRequests((root) => this.openedAt(root)),
    inspectConflict: async (root, file) => inspectConflict(await Project.open(this.chosenFolder(root)), file),
    resolveConflict: async (root, file, revision, choices) =>
      resolveConflict(await Project.open(this.chosenFolder(root)), file, revision, choices),

    exportProject: (root, request) => this.export(this.openedAt(root).project, request),
    cancelExport: async () => this.exporting?.abort() ?? null,

    ...shellRequests,
    setMenu: async (menus) => this.host.shell?.setMenu(menus) ?? null,
    setUnsaved: async (names) => this.host.shell?.setUnsaved(names) ?? null,
    closeWindow: async () => {
      for (const { recovery } of this.opened.values()) await recovery.dropLive();
      return this.host.shell?.closeWindow() ?? null;
    },
  };

  private allow(folder: string): void {
    this.chosen.add(resolve(folder));
  }

  private chosenFolder(folder: string): string {
    const path = resolve(folder);
    if (!this.chosen.has(path)) throw refused(`${folder} was not chosen in Topple.`);
    return path;
  }

  private async enter(project: Project): Promise<ProjectView> {
    const { root } = project;
    const entered = this.opened.get(root) ?? new OpenProject(project);
    this.allow(root);
    const view = await entered.overview.view().catch((error: unknown) => {
      throw error instanceof ToppleError
        ? new ToppleError(error.code, error.message, error.problems, root)
        : error;
    });
    for (const other of this.opened.values()) if (other !== entered) await other.unwatch();
    this.opened.set(root, entered);
    entered.watch(() => this.host.emit({ type: 'project_changed', root }));
    this.startAt = { root, file: null };
    return view;
  }

  private openedAt(root: string): OpenProject {
    const opened = this.opened.get(root);
    if (!opened) throw refused(`${root} is not open in Topple.`);
    return opened;
  }

  private async export(
    project: Project,
    { folder, name, format, force }: ExportRequest,
  ): Promise<ExportReport> {
    if (/[\\/:*?"<>|\0]|^\.+$/.test(name)) throw refused('A file name cannot hold any of \\ / : * ? " < > |');
    if (this.exporting) throw refused('An export is already running.');
    const destination = destinationFor(format, join(this.chosenFolder(folder), name.trim()));
    const { signal } = (this.exporting = new AbortController());
    try {
      const onProgress = pacedProgress(
        (progress) => this.host.emit({ type: 'export_progress', progress }),
        signal,
      );
      const { report } = await withWorkers(undefined, (pool) =>
        exportProject(project, { destination, format, force }, { pool, signal, onProgress }),
      );
      return report;
    } finally {
      // A report may still be waiting its turn.
      this.exporting.abort();
      this.exporting = null;
    }
  }
}
