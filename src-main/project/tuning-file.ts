import { join } from 'node:path';
import { ToppleError } from '../../src-shared/api/failure.ts';
import { TUNING_FILE } from '../../src-shared/model/file-names.ts';
import { sameData } from '../../src-shared/model/json.ts';
import type { TuningOverrides } from '../../src-shared/model/scene.ts';
import { applyTuningChanges, tuningValue, type TuningChange } from '../../src-shared/model/tuning-changes.ts';
import { TUNING } from '../documents/formats.ts';
import { loadDocument, saveDocument, type Stored } from '../documents/store.ts';
import { kindOf } from '../files/paths.ts';

/** Null when the project has none. */
export async function loadTuning(root: string): Promise<Stored<TuningOverrides> | null> {
  const path = join(root, TUNING_FILE);
  return (await kindOf(path)) ? loadDocument(TUNING, path, TUNING_FILE) : null;
}

/** Applies the changes to the file as it is now, so that whatever else was changed outside is kept. */
export async function changeTuning(root: string, changes: TuningChange[]): Promise<void> {
  const { value: overrides = {}, revision = null } = (await loadTuning(root)) ?? {};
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
