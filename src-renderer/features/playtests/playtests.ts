import { create } from 'zustand';
import {
  checkPlaytest,
  Falsified,
  testedLevels,
  uncheckedAttempts,
  type TestedLevel,
} from '../../../src-shared/analysis/playtests/check.ts';
import { Cancelled, type Work } from '../../../src-shared/analysis/pool.ts';
import type { KeptPlaytest } from '../../../src-shared/api/playtests.ts';
import { isCoveredBy } from '../../../src-shared/model/playtest.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { follow } from '../../editor/background/follow.ts';
import { castFaultOf } from '../../editor/documents/level-cast.ts';
import { currentProject, levelsOf, useWorkspace } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { base64Of } from '../../editor/host/picked-files.ts';
import { pool } from '../../editor/workers/pool.ts';
import { disposeAll, type Dispose } from '../../ui/dispose.ts';
import { notify } from '../../ui/notices.ts';
import { keepPackRead, packLevel, usePackLevels } from '../health/index.ts';

/** The open project's playtests, one for each player. */
export const usePlaytests = create<{ kept: KeptPlaytest[] }>(() => ({ kept: [] }));

export function currentTestedLevels(
  workspace = useWorkspace.getState(),
  read = usePackLevels.getState(),
): TestedLevel[] {
  const entries = workspace.project ? levelsOf(workspace.project) : [];
  return testedLevels(entries, (file) =>
    castFaultOf(file, workspace) === null ? packLevel(file, workspace, read) : undefined,
  );
}

const without = (player: string): KeptPlaytest[] =>
  usePlaytests.getState().kept.filter(({ playtest }) => playtest.player !== player);

export async function keepPlaytest(root: string, added: KeptPlaytest): Promise<void> {
  await api.keepPlaytest(root, added);
  if (currentProject().root === root)
    usePlaytests.setState({ kept: [...without(added.playtest.player), added] });
}

export async function removePlaytest(player: string): Promise<void> {
  await api.removePlaytest(currentProject().root, player);
  usePlaytests.setState({ kept: without(player) });
}

export type Added = { file: string } & (
  { result: 'added' | 'updated' | 'repeated' } | { result: 'refused'; reason: string }
);

/** Reads one file, replays its attempts and keeps it. Only a cancel is thrown. */
export async function addPlaytest(root: string, dropped: File, work: Work): Promise<Added> {
  const { name: file } = dropped;
  try {
    const playtest = await api.readPlaytest(root, file, await base64Of(dropped));
    const checked = await checkPlaytest({ playtest, checked: [] }, currentTestedLevels(), work);
    const known = usePlaytests.getState().kept.find((each) => each.playtest.player === playtest.player);
    if (known && isCoveredBy(playtest, known.playtest)) return { file, result: 'repeated' };
    await keepPlaytest(root, { ...checked, file });
    return { file, result: known ? 'updated' : 'added' };
  } catch (error) {
    if (error instanceof Cancelled) throw error;
    const message = messageOf(error);
    return {
      file,
      result: 'refused',
      reason: message.startsWith(file) ? message.slice(file.length).replace(/^[:\d]* /, '') : message,
    };
  }
}

/** A level that returns to a version that was played, as after an undo, has attempts that can now be replayed. */
async function checkLate(kept: KeptPlaytest, signal: AbortSignal): Promise<void> {
  try {
    const checked = await checkPlaytest(kept, currentTestedLevels(), { pool, signal });
    await keepPlaytest(currentProject().root, { ...kept, ...checked });
  } catch (error) {
    if (!(error instanceof Falsified)) throw error;
    await removePlaytest(kept.playtest.player);
    notify(`${kept.file} is refused. ${error.message}`, 'error');
  }
}

/** For as long as playtests are shown: keeps the levels read, and every attempt that can be checked checked. */
export function keepPlaytestsChecked(): Dispose {
  const nextUnchecked = (): KeptPlaytest | undefined => {
    const { kept } = usePlaytests.getState();
    const levels = kept.length > 0 ? currentTestedLevels() : [];
    return kept.find((each) => uncheckedAttempts(each, levels).length > 0);
  };
  return disposeAll(
    keepPackRead(),
    follow({
      stores: [usePlaytests, usePackLevels],
      subject: nextUnchecked,
      quietMs: () => 0,
      work: checkLate,
    }),
  );
}

/** Loads each project's playtests as it is opened. */
export function followProject(): Dispose {
  const load = async (root: string | undefined): Promise<void> => {
    usePlaytests.setState({ kept: [] });
    const kept = root === undefined ? [] : await api.playtests(root).catch(() => []);
    if (useWorkspace.getState().project?.root === root && kept.length > 0) usePlaytests.setState({ kept });
  };
  void load(useWorkspace.getState().project?.root);
  return useWorkspace.subscribe(
    ({ project }, before) => project?.root !== before.project?.root && void load(project?.root),
  );
}
