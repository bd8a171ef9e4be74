// tuning.json is written at once, so the levels that must change with it are written at once too.
import { sameData } from '../../../src-shared/model/json.ts';
import type { Scene } from '../../../src-shared/model/scene.ts';
import { api } from '../host/api.ts';
import { editOpenLevels } from './edits.ts';
import { newSubject, record, type Change } from './history.ts';
import { becoming } from './scene-patches.ts';
import { currentProject, documentFor, updateDocument, useWorkspace, type OpenDocument } from './workspace.ts';

/** Changes a level's file from one version to another. One that has been saved with other edits since is left alone. */
async function rewrite(key: string, from: Scene, to: Scene): Promise<void> {
  const document = useWorkspace.getState().documents.find((other) => other.key === key);
  if (!document || document.outside || !sameData(document.saved, from)) return;
  const [{ root }, { file }] = [currentProject(), document];
  const revision = await api.saveLevel(root, file, to, document.revision);
  // The props that it carries are shown as main has read them.
  const { assets } = to.assets ? await api.openLevel(root, file) : document;
  updateDocument(file, () => ({ saved: to, revision, assets }));
}

/**
 * Mends open levels both in the editor and in their files, so that unsaved edits stay unsaved, and can be discarded
 * without losing the mend. `mend` returns the same scene to leave it alone. Returns the files that could not be written.
 */
export async function mendLevels(
  files: string[],
  { label, mergeKey }: { label: string; mergeKey: symbol },
  mend: (scene: Scene, document: OpenDocument) => Scene,
): Promise<string[]> {
  const documents = files.flatMap((file) => documentFor(file) ?? []);
  const mendInEditor: Parameters<typeof editOpenLevels>[2] = (draft, file) => {
    const document = documentFor(file)!;
    becoming(mend(document.scene, document))(draft);
  };
  editOpenLevels(files, label, mendInEditor, { mergeKey });

  const [changes, unwritten]: [Change[], string[]] = [[], []];
  for (const document of documents) {
    const { key, file, saved: before } = document;
    const after = mend(before, document);
    if (after === before) continue;
    const change: Required<Pick<Change, 'subject' | 'write'>> = {
      subject: newSubject('level on disk'),
      write: (direction) =>
        direction === 'undo' ? rewrite(key, after, before) : rewrite(key, before, after),
    };
    await change.write('redo').then(
      () => changes.push(change),
      () => unwritten.push(file),
    );
  }
  record(label, changes, { mergeKey });
  return unwritten;
}
