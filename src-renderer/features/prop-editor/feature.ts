import type { Feature } from '../../editor/features.ts';
import { reopenProp } from './open.tsx';
import { saveProp } from './saving.ts';
import { usePropEditor } from './store.ts';
import { unsavedProp, type PropWork } from './unsaved-prop.ts';

export const propEditorFeature: Feature = {
  unsaved: {
    kinds: ['prop'],
    inDialog: true,
    store: usePropEditor,
    items: unsavedProp,
    save: saveProp,
    restore: ({ value, base, revision }) => reopenProp(value as PropWork, (base as PropWork).asset, revision),
  },
};
