import { BUILT_IN_CAST, type CastGroup } from '../../../src-shared/model/built-in-cast.ts';
import { freeKey, heirsOf, type CastSwap } from '../../../src-shared/model/cast-edits.ts';
import { CAST_NOUNS, type CastRef } from '../../../src-shared/model/cast-uses.ts';
import { nearMiss } from '../../../src-shared/model/near-miss.ts';
import { isPig } from '../../../src-shared/model/objects/pig.ts';
import type { TuningPath } from '../../../src-shared/model/tuning-changes.ts';
import { entriesIn, entryOf, offeredInPlaceOf } from '../../../src-shared/model/tuning.ts';
import { attempt } from '../../editor/attempt.tsx';
import { newSubject, record, ValueChange } from '../../editor/documents/history.ts';
import { projectTuning } from '../../editor/documents/project-tuning.ts';
import { levelsUsing, swapEntry, tuningStep, type TuningStep } from '../../editor/documents/tuning-steps.ts';
import { notifyWithUndo } from '../../editor/documents/undo.ts';
import { currentLevel, currentProject } from '../../editor/documents/workspace.ts';
import { openGameSettings, showSettingsPage } from '../../editor/game-settings.ts';
import { api } from '../../editor/host/api.ts';
import { showDialog } from '../../ui/dialogs.tsx';
import { editTuning, shownTuning } from './editing.ts';
import { ReplaceDialog, type Uses } from './ReplaceDialog.tsx';

/** Adds an entry that starts as `like` is, and selects it. */
export function addEntry({ group, id: like }: CastRef, name: string): Promise<void> {
  const id = freeKey(shownTuning(), group, name);
  const written = editTuning(`Add the ${CAST_NOUNS[group]} “${name}”`, [[group, id], { like, name }]);
  showSettingsPage(group, id);
  return written;
}

export function setBuiltInsHidden(group: CastGroup, hidden: boolean): Promise<void> {
  const paths = Object.keys(BUILT_IN_CAST[group]).map((id): TuningPath => [group, id, 'hidden']);
  const label = `${hidden ? 'Hide' : 'Offer'} the built-in ${CAST_NOUNS[group]}s`;
  return editTuning(label, ...paths.map((path): [TuningPath, true | null] => [path, hidden || null]));
}

/** Selects the entry that has taken another's place. An undo selects that other again. */
function selectInStep(step: TuningStep, { group, id, to }: CastSwap): void {
  const selection = { subject: newSubject('settings'), set: (key: string) => showSettingsPage(group, key) };
  selection.set(to);
  record(step.label, [new ValueChange(selection, id, to)], step);
}

export async function changeKey({ group, id }: CastRef, to: string): Promise<void> {
  if (to === id || to === '') return;
  const step = tuningStep(`Change the key of “${entryOf(shownTuning(), group, id).name}”`);
  await attempt('The key could not be changed', async () => {
    await swapEntry(step, { group, id, to }, 'rename');
    selectInStep(step, { group, id, to });
  });
}

async function usesOf(entry: CastRef): Promise<Uses> {
  return { levels: levelsUsing(entry), library: await api.libraryUses(currentProject().root, entry) };
}

/** Asks what is to take its place, if anything uses it. */
export async function deleteEntry(entry: CastRef): Promise<void> {
  const { group, id } = entry;
  const tuning = shownTuning();
  const { name, lineage } = entryOf(tuning, group, id);
  const step = tuningStep(`Delete the ${CAST_NOUNS[group]} “${name}”`);
  await attempt(`“${name}” could not be deleted`, async () => {
    const uses = await usesOf(entry);
    const heirs = heirsOf(tuning, entry).map((heir) => `“${entryOf(tuning, group, heir).name}”`);
    const to =
      uses.levels.length + uses.library.length === 0
        ? lineage[1]!
        : await showDialog<string>((close) => (
            <ReplaceDialog
              title={`Delete “${name}”?`}
              action="Replace and delete"
              {...{ entry, uses, heirs, close }}
              suggested={lineage[1]!}
            />
          ));
    if (to === null) return;
    await swapEntry(step, { ...entry, to }, 'delete');
    selectInStep(step, { group, id, to });
    notifyWithUndo(step.label, `Deleted “${name}”.`);
  });
}

/** For a name that a level uses and nothing defines. A target starts from the size that it has been playing as. */
export async function defineEntry({ group, id }: CastRef): Promise<void> {
  const placed = currentLevel()
    ?.scene.objects.filter(isPig)
    .find(({ kind }) => group === 'pigs' && kind === id);
  const like = placed?.size ?? offeredInPlaceOf(shownTuning(), group);
  await editTuning(`Define the ${CAST_NOUNS[group]} “${id}”`, [[group, id], { like }]);
  openGameSettings(group, id);
}

/** For a name that a level uses and nothing defines. */
export async function replaceName(entry: CastRef): Promise<void> {
  const { group, id } = entry;
  const known = entriesIn(projectTuning(), group).map((other) => other.id);
  const suggested = nearMiss(id, known) ?? offeredInPlaceOf(projectTuning(), group);
  const step = tuningStep(`Replace the ${CAST_NOUNS[group]} “${id}”`);
  await attempt(`“${id}” could not be replaced`, async () => {
    const uses = await usesOf(entry);
    const to = await showDialog<string>((close) => (
      <ReplaceDialog title={step.label} action="Replace" heirs={[]} {...{ entry, uses, suggested, close }} />
    ));
    if (to !== null) await swapEntry(step, { ...entry, to }, 'replace');
  });
}
