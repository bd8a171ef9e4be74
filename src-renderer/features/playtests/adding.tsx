import { CircleCheck, CircleX, Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Work } from '../../../src-shared/analysis/pool.ts';
import { PLAYTEST_EXTENSION } from '../../../src-shared/model/playtest.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { beginTask, useAnalysis } from '../../editor/background/task.ts';
import { currentProject, useWorkspace } from '../../editor/documents/workspace.ts';
import { chooseFiles } from '../../editor/host/picked-files.ts';
import { showDockTab } from '../../editor/preferences.ts';
import { ask } from '../../ui/dialogs.tsx';
import { notify } from '../../ui/notices.ts';
import { ResultRow } from '../../ui/ResultRow.tsx';
import { readPack } from '../health/index.ts';
import { addPlaytest, usePlaytests, type Added } from './playtests.ts';

const NOTES = {
  added: 'Added.',
  updated: 'It takes the place of an earlier file from the same player.',
  repeated: 'All of it was here already.',
};

function rowOf(added: Added, index: number): ReactElement {
  const isRefused = added.result === 'refused';
  return (
    <ResultRow
      key={index}
      name={added.file}
      notes={[isRefused ? added.reason : NOTES[added.result]]}
      onPick={undefined}
    >
      {isRefused && <CircleX className="bad" aria-label="Refused" />}
      {added.result === 'repeated' && <Copy className="muted" aria-label="Repeated" />}
      {!isRefused && added.result !== 'repeated' && <CircleCheck className="good" aria-label="Read" />}
    </ResultRow>
  );
}

async function report(results: Added[], wasStopped: boolean): Promise<void> {
  const [refused, repeated] = (['refused', 'repeated'] as const).map((kind) =>
    results.filter(({ result }) => result === kind),
  );
  const added = `${wasStopped ? 'Stopped. ' : ''}Added ${plural(results.length - refused!.length - repeated!.length, 'playtest')}`;
  if (refused!.length === 0)
    return notify(
      repeated!.length > 0 ? `${added}; ${repeated!.length} had been added before.` : `${added}.`,
    );
  await ask({
    title: `${added}, and refused ${refused!.length}`,
    body: (
      <ul className="pick-list" aria-label="Files" tabIndex={0}>
        {[...refused!, ...results.filter(({ result }) => result !== 'refused')].map(rowOf)}
      </ul>
    ),
    answers: [],
    dismissLabel: 'Done',
  });
}

/** A bad file does not stop the rest, and a cancel keeps the files that were finished. */
export async function addPlaytests(files: File[]): Promise<void> {
  if (files.length === 0) return;
  const { task } = useAnalysis.getState();
  if (task) return notify(`Add the playtests once ${task.title} has finished.`, 'error');
  const { root } = currentProject();
  const { work, end } = beginTask('Checking playtests');
  const stopWatching = useWorkspace.subscribe(({ project }) => project?.root !== root && end());
  const results: Added[] = [];
  try {
    await readPack(work.signal);
    for (const [index, file] of files.entries()) {
      work.signal.throwIfAborted();
      const onProgress: Work['onProgress'] = ({ label, share }) =>
        work.onProgress({
          label: `${index + 1} of ${files.length}: ${file.name}. ${label}`,
          share: (index + share) / files.length,
        });
      results.push(await addPlaytest(root, file, { ...work, onProgress }));
    }
  } catch (error) {
    if (!work.signal.aborted) throw error;
  } finally {
    stopWatching();
    end();
  }
  if (usePlaytests.getState().kept.length > 0) showDockTab('playtests');
  await report(results, results.length < files.length);
}

export async function choosePlaytests(): Promise<void> {
  return addPlaytests(await chooseFiles(PLAYTEST_EXTENSION));
}
