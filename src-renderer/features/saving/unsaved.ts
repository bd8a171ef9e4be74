import type { UnsavedDocument } from '../../../src-shared/api/recovery.ts';
import { currentDocument, unsavedDocuments, useWorkspace } from '../../editor/documents/workspace.ts';
import { contributions } from '../../editor/features.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';
import { hasOutline, withOutline } from '../../objects/terrain/index.ts';
import { disposeAll, watchAll, type Dispose } from '../../ui/dispose.ts';

/** An unfinished outline of terrain counts as a change to the level on the stage. */
function unsavedLevels(): UnsavedDocument[] {
  const drawnOn = hasOutline() ? currentDocument() : undefined;
  const documents = new Set(unsavedDocuments().concat(drawnOn ?? []));
  return [...documents].map(({ file, scene, saved, revision, outside }) => ({
    kind: 'level',
    file,
    name: scene.name,
    value: file === drawnOn?.file ? withOutline(scene) : scene,
    base: (outside?.kind === 'changed' ? outside.base : saved) ?? null,
    revision,
  }));
}

/**
 * Everything in the editor that differs from the disk. The level list and artwork are written at once, and so are
 * never here. A `value` keeps its identity until it changes.
 */
export function unsavedItems(): UnsavedDocument[] {
  return [...unsavedLevels(), ...contributions('unsaved').flatMap((work) => work.items())];
}

export function unsavedNames(): string[] {
  return unsavedItems().map(({ kind, name }) => (kind === 'recipe' ? `${name} (recipe)` : name));
}

/** Calls the listener whenever `unsavedItems` may have changed. */
export function watchUnsaved(listener: () => void): Dispose {
  return disposeAll(
    watchAll([useWorkspace, ...contributions('unsaved').map(({ store }) => store)], listener),
    useFeedback.subscribe((now, before) => now.corners !== before.corners && listener()),
  );
}

/** Restores an item of `unsavedItems` other than a level. For one edited in a dialog, it resolves once that is open. */
export async function restoreUnsaved(item: UnsavedDocument): Promise<void> {
  const work = contributions('unsaved').find(({ kinds }) => kinds.includes(item.kind));
  if (!work) throw new Error(`This version of Topple cannot recover “${item.name}”.`);
  await work.restore(item);
}
