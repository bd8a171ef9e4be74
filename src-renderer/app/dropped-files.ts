import { isPlaytestFile } from '../../src-shared/model/playtest.ts';
import { attempt } from '../editor/attempt.tsx';
import { useWorkspace } from '../editor/documents/workspace.ts';
import { isImageFile } from '../editor/host/image-files.ts';
import { imagesNamedIn, importLevels } from '../features/exchange/index.ts';
import { importImages } from '../features/library/index.ts';
import { addPlaytests } from '../features/playtests/index.ts';
import { hasOpenDialog } from '../ui/dialogs.tsx';
import { disposeAll, listen, type Dispose } from '../ui/dispose.ts';

/** An image goes to the library, unless a level that is dropped with it names it. Other files are playtests or levels. */
async function importDropped(files: File[]): Promise<void> {
  if (!useWorkspace.getState().project) return;
  const images = files.filter(isImageFile);
  const playtests = files.filter(({ name }) => isPlaytestFile(name));
  const levels = files.filter((file) => !images.includes(file) && !playtests.includes(file));
  const named = await imagesNamedIn(levels, images);
  const ofLevels = new Set([...named.values()].flat());
  await importImages(images.filter((image) => !ofLevels.has(image)));
  await addPlaytests(playtests);
  await importLevels(levels, named);
}

/** Both events' defaults must be prevented, or the browser navigates to the dropped file. */
export function acceptDroppedFiles(): Dispose {
  return disposeAll(
    listen('dragover', (event) => event.preventDefault()),
    listen('drop', (event) => {
      event.preventDefault();
      const files = Array.from(event.dataTransfer?.files ?? []);
      if (!hasOpenDialog()) void attempt('The files could not be imported', () => importDropped(files));
    }),
  );
}
