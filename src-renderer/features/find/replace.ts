import pMap from 'p-map';
import { create } from 'zustand';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { Cancelled, type Work } from '../../../src-shared/analysis/pool.ts';
import { proveAgain } from '../../../src-shared/analysis/prove-again.ts';
import { messageOf } from '../../../src-shared/model/problem.ts';
import { replaceIn, type Replaced, type Replacement } from '../../../src-shared/model/replace.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { missingAssetIds } from '../../../src-shared/model/used-assets.ts';
import { beginTask } from '../../editor/background/task.ts';
import { amend, editLevels, replacing } from '../../editor/documents/edits.ts';
import { nextStep, useHistory } from '../../editor/documents/history.ts';
import { castFaultOf } from '../../editor/documents/level-cast.ts';
import {
  currentProject,
  documentFor,
  levelIn,
  levelName,
  useWorkspace,
} from '../../editor/documents/workspace.ts';
import { gestureOver } from '../../editor/tools/tool-state.ts';
import { notify } from '../../ui/notices.ts';
import { keepingProof } from '../winnable/index.ts';
import type { Searched } from './find.ts';

export type Preview = Searched & Replaced;

export function previewOf(levels: Searched[], replacement: Replacement): Preview[] {
  const { library } = currentProject();
  return levels
    .map((searched) => {
      const level = { ...searched.level, assets: { ...library, ...searched.level.assets } };
      return { ...searched, level, ...replaceIn(level, replacement, searched.only) };
    })
    .filter(({ ids, locked }) => ids.length + locked.length > 0);
}

export interface ReplaceReport {
  objects: number;
  files: string[];
  proved: number;
  /** By file, what the designer should look at. */
  warnings: Map<string, string[]>;
}

export const useReplaceReport = create<{ report: ReplaceReport | null }>(() => ({ report: null }));

const openLevel = (file: string): Level | undefined => {
  const document = documentFor(file);
  return document && levelIn(currentProject(), document);
};

/** Settles and proves one level, and makes that part of the step that changed it. */
async function prove(file: string, step: symbol, report: ReplaceReport, work: Work): Promise<void> {
  const level = openLevel(file)!;
  const fault =
    castFaultOf(file) ?? (missingAssetIds(level).length > 0 ? 'It uses a prop that is missing.' : null);
  if (fault !== null) throw new Error(fault);
  const { scene, proof, warnings } = await proveAgain(level, work);
  await gestureOver();
  if (work.signal?.aborted) return;
  const now = openLevel(file);
  const isUntouched = now && nextStep('undo', [documentFor(file)!.key])?.mergeKey === step;
  if (!isUntouched || fingerprintOf(now) !== fingerprintOf(level))
    throw new Error('It was edited meanwhile, so it was not proved.');
  amend(file, (draft) => {
    replacing(scene.objects.filter((object, index) => object !== level.scene.objects[index]))(draft);
    if (proof === 'valid') keepingProof({ proof: scene.proof!, stars: scene.stars! })(draft);
  });
  if (proof === 'valid') report.proved++;
  if (warnings.length > 0) report.warnings.set(file, warnings);
}

const LEVELS_AT_ONCE = 2;

const isDone = (step: symbol): boolean =>
  useHistory.getState().past.some(({ mergeKey }) => mergeKey === step);

/** Shows the report until it is dismissed, or anything else is done or undone. */
function showUntilNextStep(report: ReplaceReport): void {
  const steps = useHistory.getState().past.length;
  useReplaceReport.setState({ report });
  const stop = useHistory.subscribe(({ past }) => {
    if (past.length === steps) return;
    stop();
    if (useReplaceReport.getState().report === report) useReplaceReport.setState({ report: null });
  });
}

/** Replaces as one undo step, and then settles and proves the levels as part of that step. They are left unsaved. */
export async function replaceAll(
  label: string,
  previews: Preview[],
  replacement: Replacement,
): Promise<void> {
  const step = Symbol(label);
  const wanted = new Map(previews.map(({ file, ids }) => [file, new Set(ids)]));
  let objects = 0;
  const files = await editLevels(
    [...wanted.keys()],
    label,
    (draft, file) => {
      const level = openLevel(file)!;
      const { scene, ids } = replaceIn(level, replacement, wanted.get(file));
      objects += ids.length;
      replacing(scene.objects.filter((object, index) => object !== level.scene.objects[index]))(draft);
    },
    { mergeKey: step },
  );
  const report: ReplaceReport = { objects, files, proved: 0, warnings: new Map() };
  const { work, end } = beginTask('Replace');
  const { root } = currentProject();
  const stops = [
    useHistory.subscribe(() => isDone(step) || end()),
    useWorkspace.subscribe(({ project }) => project?.root !== root && end()),
  ];
  let done = 0;
  const proveOne = async (file: string): Promise<void> => {
    if (work.signal.aborted) return;
    work.onProgress({
      label: `Settling and proving ${done + 1} of ${files.length}: ${levelName(file)}`,
      share: done / files.length,
    });
    await prove(file, step, report, { pool: work.pool, signal: work.signal }).catch(
      (error: unknown) => error instanceof Cancelled || report.warnings.set(file, [messageOf(error)]),
    );
    done++;
  };
  await pMap(files, proveOne, { concurrency: LEVELS_AT_ONCE });
  const wasStopped = work.signal.aborted;
  stops.forEach((stop) => stop());
  end();
  if (!wasStopped) showUntilNextStep(report);
  else if (isDone(step))
    notify('Everything is replaced, but not every level is settled and proved. Undo takes it all back.');
}
