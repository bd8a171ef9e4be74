import { Wobbles } from '../../../src-shared/feel/wobble.ts';
import { isProp } from '../../../src-shared/model/objects/prop.ts';
import { THEME } from '../../drawing/theme.ts';
import type { Dispose } from '../../ui/dispose.ts';
import { currentSelection, selectedObjects, useWorkspace } from '../documents/workspace.ts';
import { requestFrame } from './frames.ts';

/** The wobbles previewed in EDIT. They are visual only, and make no edit or undo step. */
export const previewWobbles = new Wobbles(THEME.effects.impact_wobble);

export function previewWobble(): void {
  for (const object of selectedObjects()) if (isProp(object)) previewWobbles.start(object.stage_object_id);
  requestFrame();
}

export function cancelWobblePreview(): void {
  previewWobbles.clear();
  requestFrame();
}

export function endStaleWobblePreview(): Dispose {
  return useWorkspace.subscribe((now, before) => {
    if (now.currentFile !== before.currentFile || currentSelection(now) !== currentSelection(before))
      cancelWobblePreview();
  });
}
