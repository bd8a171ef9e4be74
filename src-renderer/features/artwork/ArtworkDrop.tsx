import { ImagePlus } from 'lucide-react';
import { useState, type DragEvent, type ReactElement, type ReactNode } from 'react';
import type { ArtworkSlot } from '../../../src-shared/api/artwork.ts';
import { isEditing } from '../../editor/commands/command.ts';
import { setImageWithUndo, slotLabel } from '../../editor/documents/choose-artwork.ts';
import { currentLevel, useWorkspace } from '../../editor/documents/workspace.ts';
import { pointerOverStage } from '../../editor/stage/input.ts';
import { isOneImage } from '../../ui/image-drop.ts';
import { slotAt } from './artwork-target.ts';

/** Undefined unless one image is over a level that is being edited. */
function slotUnder(event: DragEvent): ArtworkSlot | null | undefined {
  const pointer = isEditing() && isOneImage(event.dataTransfer) && pointerOverStage(event.nativeEvent);
  const { project, currentFile } = useWorkspace.getState();
  return pointer ? slotAt(project!, currentFile, currentLevel()!, pointer.world) : undefined;
}

/** Takes an image that is dropped on anything that has a slot in artwork.json, such as a block or the sky. Any other drop is left to the window. */
export function ArtworkDrop({ children }: { children: ReactNode }): ReactElement {
  const [hint, setHint] = useState<string | null>(null);
  const onDragOver = (event: DragEvent): void => {
    const slot = slotUnder(event);
    if (slot === undefined) setHint(null);
    else setHint(slot ? `Drop to set: ${slotLabel(slot)}` : 'Drop to make a prop of it');
  };
  const onDrop = (event: DragEvent): void => {
    setHint(null);
    const slot = slotUnder(event);
    if (!slot) return;
    event.preventDefault();
    event.stopPropagation();
    void setImageWithUndo(slot, event.dataTransfer.files[0]!);
  };
  return (
    <div className="artwork-drop" onDragOver={onDragOver} onDragLeave={() => setHint(null)} onDrop={onDrop}>
      {children}
      {hint !== null && (
        <p className="drop-hint" role="status">
          <ImagePlus aria-hidden />
          <span>
            {hint}
            <span className="help">An image that is dropped on the library becomes a prop.</span>
          </span>
        </p>
      )}
    </div>
  );
}
