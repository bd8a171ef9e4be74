import { join } from 'node:path';
import { ToppleError } from '../../src-shared/api/failure.ts';
import { TUNING_FILE } from '../../src-shared/model/file-names.ts';
import { sameData } from '../../src-shared/model/json.ts';
import { formatPath } from '../../src-shared/model/problem.ts';
import type { TuningOverrides } from '../../src-shared/model/scene.ts';
import {
  applyTuningChanges,
  writtenValue,
  type TuningChange,
} from '../../src-shared/model/tuning-changes.ts';
import { TUNING } from '../documents/formats.ts';
import { loadIfPresent, saveDocument } from '../documents/store.ts';

/** Applies the changes to the file as it is now, so that whatever else was changed outside is kept. */
export async function changeTuning(root: string, changes: TuningChange[]): Promise<void> {
  const { value: tuning = {}, revision = null } = (await loadIfPresent(TUNING, root, TUNING_FILE)) ?? {};
  const changed = changes.reduce<TuningOverrides>((current, change) => {
    const now = writtenValue(current, change.path);
    if (sameData(now, change.from) || sameData(now, change.to)) return applyTuningChanges(current, [change]);
    const message = `Another program changed ${formatPath(change.path)} in ${TUNING_FILE}.`;
    throw new ToppleError('changed_on_disk', message);
  }, tuning);
  if (sameData(changed, tuning)) return;
  await saveDocument(TUNING, join(root, TUNING_FILE), { ...changed, version: '1.0' }, revision);
}
