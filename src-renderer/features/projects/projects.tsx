import { ToppleError } from '../../../src-shared/api/failure.ts';
import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import type { Bundled } from '../../../src-shared/api/projects.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { clearHistory } from '../../editor/documents/history.ts';
import { addDocument, levelsOf, useWorkspace } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { changePanes, DEFAULT_PANES, usePreferences } from '../../editor/preferences.ts';
import { showDialog } from '../../ui/dialogs.tsx';
import { announce } from '../../ui/notices.ts';
import { showLevel } from '../levels/index.ts';
import { offerToResolve } from '../merging/index.ts';
import { offerRecovery } from '../recovery/index.ts';
import { mayLeaveProject, setAsideUnsaved } from '../saving/index.ts';
import {
  chooseProjectFolder,
  NewProjectDialog,
  OpenProjectDialog,
  type NewProject,
} from './ProjectDialogs.tsx';
import { endGreeting, useWelcome } from './welcome-state.ts';

/** A pack of more levels than this gets a taller list, in rem. */
const LONG_LIST = { levels: 20, size: 26 };

/** A height that the designer has chosen is kept. */
function makeRoomForLevels(project: ProjectView): void {
  const isDefault = usePreferences.getState().panes.levels.size === DEFAULT_PANES.levels.size;
  if (isDefault && levelsOf(project).length > LONG_LIST.levels)
    changePanes({ levels: { size: LONG_LIST.size } });
}

async function enter(project: ProjectView): Promise<void> {
  const readable = levelsOf(project).filter(({ error }) => error === null);
  const first = readable.find(({ file }) => file === project.lastLevel) ?? readable[0];
  // Preload the level, so that the window renders once, with it. After a failure, `showLevel` retries and reports it.
  const opened = first && (await api.openLevel(project.root, first.file).catch(() => null));
  await setAsideUnsaved();
  endGreeting();
  makeRoomForLevels(project);
  clearHistory();
  useWorkspace.setState({ project, projectProblem: null, documents: [], currentFile: null });
  if (opened) addDocument(first.file, opened);
  if (first) await showLevel(first.file);
  await offerRecovery(project.root);
}

/** On failure it shows the error and returns null. A level list with a merge conflict gets an offer to resolve it. */
async function tryToOpen(
  open: () => Promise<ProjectView>,
  failureTitle: string,
): Promise<ProjectView | null> {
  try {
    return await open();
  } catch (error) {
    if (useWorkspace.getState().project === null) useWelcome.setState({ startFailure: messageOf(error) });
    const root = error instanceof ToppleError ? error.root : undefined;
    return (await offerToResolve(failureTitle, error, root)) ? tryToOpen(open, failureTitle) : null;
  }
}

/** The open project stays if the other one fails. */
async function switchTo(
  open: () => Promise<ProjectView>,
  failureTitle = 'The project could not be opened',
): Promise<boolean> {
  const project = (await mayLeaveProject()) && (await tryToOpen(open, failureTitle));
  if (project) await enter(project);
  return Boolean(project);
}

export async function openStartingProject(): Promise<void> {
  let greeting = false;
  await switchTo(async () => {
    const { isFirstLaunch = false, ...project } = await api.startingProject();
    greeting = isFirstLaunch;
    return project;
  });
  useWelcome.setState({ greeting });
}

export async function openProjectAt(root: string): Promise<boolean> {
  return useWorkspace.getState().project?.root === root || switchTo(() => api.openProject(root));
}

export async function openBundled(id: Bundled): Promise<void> {
  await switchTo(() => announce('Opening your copy…', api.openSample(id)));
}

export async function browseForProject(): Promise<void> {
  const root = await chooseProjectFolder(await api.places());
  if (root !== null) await openProjectAt(root);
}

export async function chooseProject(): Promise<void> {
  const places = await api.places();
  const root = await showDialog<string>((close) => <OpenProjectDialog places={places} close={close} />);
  if (root !== null) await openProjectAt(root);
}

export async function newProject(): Promise<void> {
  const [places, showcases] = await Promise.all([api.places(), api.showcases()]);
  const wanted = await showDialog<NewProject>((close) => (
    <NewProjectDialog places={places} showcases={showcases} close={close} />
  ));
  if (wanted)
    await switchTo(
      () => api.createProject(wanted.folder, wanted.name, wanted.start),
      'The project could not be created',
    );
}
