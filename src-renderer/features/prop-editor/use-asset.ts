import { useMemo } from 'react';
import { isImageAddress, PNG_URL } from '../../../src-shared/model/artwork.ts';
import { findAsset, type PropAsset } from '../../../src-shared/model/scene.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { assetOf } from './draft.ts';
import { shownDraft, usePropEditor } from './store.ts';

/**
 * The draft as a level would draw and run it. A project's image comes from the library, so it reloads live here too.
 */
export function useShownAsset(): PropAsset {
  const draft = usePropEditor(shownDraft);
  const imageFrom = usePropEditor(({ subject }) => subject?.imageFrom ?? '');
  const stored = useWorkspace(({ project }) => findAsset(project?.library, imageFrom)?.image);
  return useMemo(() => {
    const asset = assetOf(draft);
    const { image } = asset;
    const isPath = image !== undefined && !image.startsWith(PNG_URL) && !isImageAddress(image);
    return isPath ? { ...asset, image: stored } : asset;
  }, [draft, stored]);
}
