import type { UnsavedDocument } from '../../src-shared/api/recovery.ts';
import type { FeelRecipe, FeelSettings } from '../../src-shared/model/scene.ts';
import { reopenProp } from '../prop-editor/open.tsx';
import type { PropWork } from '../prop-editor/unsaved-prop.ts';
import { editFeel, useFeel, withRecipe, type FeelDraft } from '../state/feel.ts';
import type { PackForm } from '../state/pack-form.ts';
import { readFeel } from './feel-files.ts';
import { editPackSettings } from './pack-settings.tsx';

/** The file keeps the revision that the edits were made to, so that a save asks if it has changed since. */
async function restoreFeel(
  label: string,
  { file, revision }: UnsavedDocument,
  change: (draft: FeelDraft) => Partial<FeelDraft>,
): Promise<void> {
  await readFeel();
  const { work } = useFeel.getState();
  if (!work) throw new Error("The project's recipes could not be read.");
  const revisions = { ...work.saved.revisions, [file]: revision ?? '' };
  useFeel.setState({ work: { ...work, saved: { ...work.saved, revisions } } });
  editFeel(label, change);
}

/**
 * Puts back an item of `unsavedItems`, other than a level, as an unsaved edit that can be undone. A prop and the pack's
 * settings come back in their dialogs; this resolves once the dialog is open.
 */
export async function restoreUnsaved(item: UnsavedDocument): Promise<void> {
  const { kind, name, value, base, revision } = item;
  if (kind === 'recipe') {
    const recipe = (value as FeelRecipe | null) ?? undefined;
    await restoreFeel(`Recover the recipe “${name}”`, item, ({ own }) => ({
      own: withRecipe(own, name, recipe),
    }));
    useFeel.setState({ page: 'recipes', recipe: name });
  } else if (kind === 'feel') {
    await restoreFeel('Recover the feel settings', item, () => ({ settings: value as FeelSettings }));
  } else if (kind === 'prop') {
    await reopenProp(value as PropWork, (base as PropWork).asset, revision);
  } else if (kind === 'tuning') {
    void editPackSettings(value as PackForm);
  } else {
    throw new Error(`This version of Topple cannot recover “${name}”.`);
  }
}
