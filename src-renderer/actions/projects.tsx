import { create } from 'zustand';
import {
  ToppleError,
  type ExportReport,
  type ExportRequest,
  type ProjectView,
  type Sample,
} from '../../src-shared/api.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { ExportDialog, type ExportSettings } from '../dialogs/ExportDialog.tsx';
import { NewProjectDialog, OpenProjectDialog, type NewProject } from '../dialogs/ProjectDialogs.tsx';
import { SampleDialog } from '../dialogs/SampleDialog.tsx';
import { api } from '../host/api.ts';
import { levelsOf, useWorkspace } from '../state/workspace.ts';
import { showDialog } from '../ui/dialogs.tsx';
import { offerToResolve } from './conflicts.tsx';
import { showLevel } from './levels.tsx';
import { offerRecovery } from './recovery.tsx';
import { mayLeaveProject, saveAll, unsavedWork } from './saving.tsx';

/** Why the project of this launch did not open. */
export const useStartFailure = create<string | null>(() => null);

async function enter(project: ProjectView): Promise<void> {
  useWorkspace.setState({ project, projectProblem: null, documents: [], currentFile: null });
  const readable = levelsOf(project).filter(({ error }) => error === null);
  const first = readable.find(({ file }) => file === project.lastLevel) ?? readable[0];
  if (first) await showLevel(first.file);
  await offerRecovery(project.root);
}

/** Null after a failure, which has been shown. A level list with a merge conflict is offered for Resolve. */
async function tryToOpen(
  open: () => Promise<ProjectView>,
  failureTitle: string,
): Promise<ProjectView | null> {
  try {
    return await open();
  } catch (error) {
    if (useWorkspace.getState().project === null) useStartFailure.setState(messageOf(error), true);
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
  await switchTo(() => api.startingProject());
}

export async function openProjectAt(root: string): Promise<boolean> {
  return useWorkspace.getState().project?.root === root || switchTo(() => api.openProject(root));
}

export async function openSample(): Promise<void> {
  const sample = await showDialog<Sample>((close) => <SampleDialog close={close} />);
  if (sample !== null) await switchTo(() => api.openSample(sample));
}

export async function chooseProject(): Promise<void> {
  const places = await api.places();
  const root = await showDialog<string>((close) => <OpenProjectDialog places={places} close={close} />);
  if (root !== null) await openProjectAt(root);
}

export async function newProject(): Promise<void> {
  const places = await api.places();
  const wanted = await showDialog<NewProject>((close) => <NewProjectDialog places={places} close={close} />);
  if (wanted)
    await switchTo(() => api.createProject(wanted.folder, wanted.name), 'The project could not be created');
}

const lastExports = new Map<string, ExportSettings>();

export async function exportPack(): Promise<void> {
  const { root, name } = useWorkspace.getState().project!;
  const { suggestedFolder } = await api.places();
  const initial = lastExports.get(root) ?? {
    folder: suggestedFolder,
    name: `${name.replace(/[\\/:*?"<>|]/g, '')} export`,
    format: 'pack',
  };
  const run = async (request: ExportRequest): Promise<ExportReport | null> => {
    lastExports.set(root, request);
    return (await saveAll()) ? api.exportProject(root, request) : null;
  };
  const file = await showDialog<string>((close) => (
    <ExportDialog initial={initial} unsavedCount={unsavedWork().length} run={run} close={close} />
  ));
  if (file !== null) await showLevel(file);
}
