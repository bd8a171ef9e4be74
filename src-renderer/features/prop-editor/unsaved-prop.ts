import type { UnsavedDocument } from '../../../src-shared/api/recovery.ts';
import { subtract, type Vec } from '../../../src-shared/math/vec.ts';
import { resourcePath } from '../../../src-shared/model/file-names.ts';
import type { PropAsset } from '../../../src-shared/model/scene.ts';
import { memoLast } from '../../editor/memo.ts';
import { assetOf, type Draft } from './draft.ts';
import { hasUnsavedProp, usePropEditor, type Subject, type Tab } from './store.ts';

/** The Prop Editor's work, as a recovery copy keeps it. */
export interface PropWork extends Omit<Subject, 'revision'> {
  /** An outline that was being drawn, in the coordinates of `asset`. */
  outline: { tab: Tab; corners: Vec[] } | null;
}

/** Stands in for the file of a prop that has none yet. */
const NEW_FILE = 'props/(new).prop';

const documentOf = memoLast(
  (subject: Subject, draft: Draft, drawing: Vec[] | null, tab: Tab): UnsavedDocument => {
    const { revision, ...opened } = subject;
    const origin = draft.collision.position ?? [0, 0];
    const outline = drawing && { tab, corners: drawing.map((corner) => subtract(corner, origin)) };
    const asset: PropAsset = assetOf(draft);
    return {
      kind: 'prop',
      file: subject.id === null ? NEW_FILE : resourcePath(subject.id),
      name: asset.name,
      value: { ...opened, asset, outline } satisfies PropWork,
      base: { ...opened, outline: null } satisfies PropWork,
      revision,
    };
  },
);

export function unsavedProp(): UnsavedDocument[] {
  const { subject, draft, drawing, tab } = usePropEditor.getState();
  return subject && hasUnsavedProp() ? [documentOf(subject, draft, drawing, tab)] : [];
}
