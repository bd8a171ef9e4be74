import { mergeScenes } from '../../../src-shared/analysis/merge-levels.ts';
import { areDifferentLevels } from '../../../src-shared/model/merge-scene.ts';
import { attempt } from '../../editor/attempt.tsx';
import { adoptDiskVersion, syncWithDisk } from '../../editor/documents/external-changes.ts';
import { currentProject, documentFor } from '../../editor/documents/workspace.ts';
import { notify } from '../../ui/notices.ts';
import { addLevel } from '../levels/index.ts';
import { askSides } from '../merging/index.ts';

/** Merges the designer's unsaved edits with what changed on disk. */
export async function mergeWithDisk(file: string): Promise<void> {
  const document = documentFor(file);
  if (document?.outside?.kind !== 'changed') return;
  const { opened, base } = document.outside;
  const scenes = { ours: document.scene, theirs: opened.scene };
  const versions = { base, ...scenes };

  if (areDifferentLevels(versions)) {
    await attempt('Your level could not be kept', async () => {
      await addLevel(scenes.ours, file);
      adoptDiskVersion(file, opened, opened.scene, 'Reload');
      notify(`The file on disk holds another level, so “${scenes.ours.name}” is kept as a level of its own.`);
    });
    return;
  }

  const { library, tuning } = currentProject();
  const surroundings = { assets: { ...library, ...document.assets, ...opened.assets }, tuning };
  const { conflicts } = mergeScenes(versions, {}, surroundings);
  const choices = await askSides(
    `“${scenes.ours.name}”`,
    { ours: 'Mine', theirs: 'On disk' },
    conflicts,
    scenes,
  );
  if (!choices) return;
  adoptDiskVersion(file, opened, mergeScenes(versions, choices, surroundings).merged, 'Merge');
  await syncWithDisk();
}
