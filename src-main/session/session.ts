import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import pLimit from 'p-limit';
import { ToppleError } from '../../src-shared/api/failure.ts';
import type { ProjectView } from '../../src-shared/api/project-view.ts';
import type { ProjectRequests } from '../../src-shared/api/projects.ts';
import type { Api, RequestName } from '../../src-shared/api/requests.ts';
import type { Answer } from '../../src-shared/api/transport.ts';
import { stackOf } from '../../src-shared/model/problem.ts';
import { refused, toFailure } from '../failure.ts';
import { asEditor } from '../files/current-editor.ts';
import { freePath, slugOf } from '../files/paths.ts';
import { findRenamed, folderIdOf, gatherRecords, moveRecords, packIdAt } from '../files/places.ts';
import { isProject } from '../project/find.ts';
import { createStarterProject } from '../project/starter.ts';
import { Project } from '../project/project.ts';
import { Resources } from '../project/resources.ts';
import { openSampleCopy } from './bundled.ts';
import { checkRequest } from './check-request.ts';
import { documentsFolder, listFolder } from './folders.ts';
import type { Host } from './host.ts';
import { log } from './log.ts';
import { OpenProject } from './open-project.ts';
import type { OpenTarget } from './open-target.ts';
import { Presence } from './presence.ts';
import { pruneDataFolder } from './prune.ts';
import { forgetProjectsBut, recentProjects } from './recent.ts';
import { artworkRequests } from './requests/artwork.ts';
import { castRequests } from './requests/cast.ts';
import { clipboardRequests } from './requests/clipboard.ts';
import { conflictRequests } from './requests/conflicts.ts';
import { exchangeRequests } from './requests/exchange.ts';
import { feelRequests } from './requests/feel.ts';
import { helpRequests } from './requests/help.ts';
import { keptWorkRequests } from './requests/kept-work.ts';
import { levelRequests } from './requests/levels.ts';
import { libraryRequests } from './requests/library.ts';
import { measurementRequests } from './requests/measurements.ts';
import { packRequests } from './requests/pack.ts';
import { playtestRequests } from './requests/playtests.ts';
import { preferenceRequests } from './requests/preferences.ts';
import { recoveryRequests } from './requests/recovery.ts';
import { undoRequests } from './requests/undo.ts';
import { versionRequests } from './requests/versions.ts';
import { windowRequests } from './requests/window.ts';
import { wordsRequests } from './requests/words.ts';
import { showcases } from './showcases.ts';

/**
 * Requests that bypass the queue: they wait on the user or on long work, or must not wait. The rest run one at a time.
 */
const UNQUEUED = new Set<RequestName>([
  'chooseFolder',
  'exportProject',
  'cancelExport',
  'showExport',
  'openExportedGame',
  'showLog',
  'logError',
  'setMenu',
  'setUnsaved',
]);

/** One launch of the editor: the implementation of the API that both hosts serve. */
export class Session {
  private readonly opened = new Map<string, OpenProject>();
  /** The folders that the user picked or was offered. Nothing is created or opened anywhere else. */
  private readonly chosen = new Set<string>();
  private readonly inTurn = pLimit(1);
  private readonly presence = new Presence();
  /** The id of the editor in a host that has only one. */
  private windowEditor = randomUUID();

  private startAt: OpenTarget | null = null;
  private requested: OpenTarget | null = null;
  /** True once the page has made its first request for a project, even if that project failed to open. */
  private pageListens = false;
  private pruning: Promise<void> | undefined;
  private readonly handlers: Api;

  constructor(private readonly host: Host) {
    const opened = (root: string): OpenProject => this.inPlaceAt(root);
    // Recovery copies are in the data folder, and matter most when the project's folder is gone.
    const openedEvenIfGone = (root: string): OpenProject => this.openedAt(root);
    const chosenFolder = (folder: string): string => this.chosenFolder(folder);
    this.handlers = {
      ...this.projectRequests,
      ...artworkRequests(opened),
      ...wordsRequests(opened),
      ...castRequests(opened),
      ...clipboardRequests,
      ...conflictRequests(chosenFolder),
      ...exchangeRequests(opened, chosenFolder, host),
      ...feelRequests(opened),
      ...helpRequests(host),
      ...keptWorkRequests(opened, chosenFolder),
      ...levelRequests(opened),
      ...libraryRequests(opened),
      ...measurementRequests(opened),
      ...packRequests(opened),
      ...playtestRequests(opened),
      ...preferenceRequests,
      ...recoveryRequests(openedEvenIfGone),
      ...undoRequests(opened),
      ...versionRequests(opened),
      ...windowRequests(host, () => this.opened.values()),
    };
    // Preload the built-in props while the page loads. A failure is reported to the next caller.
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
    await this.inTurn(() => this.presence.leaveAll());
    await this.pruning;
  }

  /** Marks an editor as open, so that its recovery copies are not offered to others. */
  editorArrived(editor: string): Promise<void> {
    return this.inTurn(() => this.presence.arrive(editor));
  }

  editorLeft(editor: string): Promise<void> {
    return this.inTurn(() => this.presence.leave(editor));
  }

  /** Each page load in the window counts as a new editor, so that it is offered the previous one's recovery copies. */
  private replaceWindowEditor(): void {
    void this.editorLeft(this.windowEditor);
    this.windowEditor = randomUUID();
    void this.editorArrived(this.windowEditor);
  }

  /** `editor` identifies the caller in a host with several editors. */
  async handle(request: unknown, requestArgs: unknown, editor?: string): Promise<Answer<unknown>> {
    try {
      const { name, args } = checkRequest(request, requestArgs);
      if (editor === undefined && name === 'startingProject') this.replaceWindowEditor();
      const handler = this.handlers[name] as (...args: unknown[]) => Promise<unknown>;
      const asking = editor ?? this.windowEditor;
      const run = (): Promise<unknown> => asEditor(asking, () => handler(...args));
      return { ok: true, value: await (UNQUEUED.has(name) ? run() : this.inTurn(run)) };
    } catch (error) {
      const failure = toFailure(error);
      if (failure.code === 'internal') log('error', `${String(request)} failed: ${stackOf(error)}`);
      else if (failure.code !== 'cancelled') log('warn', `${String(request)} failed: ${failure.message}`);
      return { ok: false, failure };
    }
  }

  private readonly projectRequests: Pick<Api, keyof ProjectRequests> = {
    startingProject: async () => {
      this.pageListens = true;
      const { root = (await recentProjects())[0]?.root, file } = this.startAt ?? {};
      const view = await this.enter(await (root ? Project.open(root) : openSampleCopy()));
      this.pruning ??= pruneDataFolder().catch(() => {});
      return { ...view, lastLevel: file ?? view.lastLevel, isFirstLaunch: root === undefined };
    },
    takeRequestedFile: async (root) => {
      if (this.requested?.root !== root) return null;
      const { file } = this.requested;
      this.requested = null;
      return file;
    },
    places: async () => {
      const suggestedFolder = await documentsFolder(this.host);
      this.allow(suggestedFolder);
      return { recent: await this.projectRequests.recentProjects(), suggestedFolder };
    },
    recentProjects: async () => {
      const recent = (await recentProjects()).map(({ root, name }) => ({ root, name }));
      for (const { root } of recent) this.allow(root);
      return recent;
    },
    clearRecentProjects: async () => {
      await forgetProjectsBut(this.startAt?.root);
      return null;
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

    createProject: async (parent, name, start) =>
      this.enter(
        await createStarterProject(
          await freePath(this.chosenFolder(parent), slugOf(name, 'project'), ''),
          name.trim(),
          start,
        ),
      ),
    openProject: async (folder) => this.enter(await Project.open(this.chosenFolder(folder))),
    openSample: async (sample) => this.enter(await openSampleCopy(sample)),
    showcases,
    findMovedProject: async (root) => {
      const folder = await findRenamed(root, this.openedAt(root).folderId);
      if (folder !== null) this.allow(folder);
      return folder;
    },
    followProject: async (root, folder) => {
      // The old path need not be open, since this launch may have started after the move.
      const from = resolve(root);
      const project = await Project.open(this.chosenFolder(folder));
      const [wanted, { value: found }] = [await packIdAt(from), await project.manifest()];
      if (wanted !== undefined && found.id !== undefined && found.id !== wanted)
        throw refused(`${folder} holds another project, “${found.name}”.`);
      if (!(await isProject(from))) await moveRecords(from, project.root);
      return this.enter(project);
    },

    viewProject: async (root) => this.inPlaceAt(root).overview.view(),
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
    const known = this.opened.get(root);
    const entered = known?.folderId === folderIdOf(root) ? known : new OpenProject(project);
    this.allow(root);
    const view = await entered.overview.view().catch((error: unknown) => {
      throw error instanceof ToppleError
        ? new ToppleError(error.code, error.message, error.problems, root)
        : error;
    });
    for (const other of this.opened.values()) if (other !== entered) await other.unwatch();
    // A data folder that cannot be written does not stop the work.
    await gatherRecords(root, (await project.manifest()).value.id).catch(() => {});
    log('info', `Opened ${root}`);
    this.opened.set(root, entered);
    entered.watch(() => this.host.emit({ type: 'project_changed', root }));
    this.startAt = { root, file: null };
    return view;
  }

  private inPlaceAt(root: string): OpenProject {
    const opened = this.openedAt(root);
    opened.refuseIfGone();
    return opened;
  }

  private openedAt(root: string): OpenProject {
    const opened = this.opened.get(root);
    if (!opened) throw refused(`${root} is not open in Topple.`);
    return opened;
  }
}
