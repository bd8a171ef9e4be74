import { isImageFile } from '../host/image-files.ts';
import { useWorkspace } from '../state/workspace.ts';
import { hasOpenDialog } from '../ui/dialogs.tsx';
import { attempt } from './attempt.tsx';
import { importLevels } from './importing.tsx';
import { importImages } from './library.ts';

/** Any image goes to the library, which says so if it cannot be read. The rest are taken for levels. */
async function importDropped(files: File[]): Promise<void> {
  if (!useWorkspace.getState().project) return;
  const images = files.filter(isImageFile);
  await importImages(images);
  await importLevels(files.filter((file) => !images.includes(file)));
}

/** Both must be prevented, or a dropped file takes the page's place. */
export function acceptDroppedFiles(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (!hasOpenDialog()) void attempt('The files could not be imported', () => importDropped(files));
  });
}
