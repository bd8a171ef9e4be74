import { join } from 'node:path';
import { ToppleError } from '../../src-shared/api/failure.ts';
import { TUNING_FILE } from '../../src-shared/model/file-names.ts';
import { sameData } from '../../src-shared/model/json.ts';
import { applyTuningChanges, tuningValue, type TuningChange } from '../../src-shared/model/tuning-changes.ts';
import { TUNING } from '../documents/formats.ts';
import { loadIfPresent, saveDocument } from '../documents/store.ts';

/** Applies the changes to the file as it is now, so that whatever else was changed outside is kept. */
export async function changeTuning(root: string, changes: TuningChange[]): Promise<void> {
  const { value: overrides = {}, revision = null } = (await loadIfPresent(TUNING, root, TUNING_FILE)) ?? {};
  const overtaken = changes.filter(
    ({ path, from, to }) => ![from, to].includes(tuningValue(overrides, path)),
  );
  if (overtaken.length > 0) {
    const paths = overtaken.map(({ path }) => path).join(', ');
    throw new ToppleError('changed_on_disk', `Another program changed ${paths} in ${TUNING_FILE}.`);
  }
  const changed = applyTuningChanges(overrides, changes);
  if (sameData(changed, overrides)) return;
  await saveDocument(TUNING, join(root, TUNING_FILE), { ...changed, version: '1.0' }, revision);
}
