import { IMPORT_BATCH, type ImportedFile } from '../../src-shared/api/exchange.ts';
import { ImportDialog } from '../dialogs/ImportDialog.tsx';
import { LIMITS } from '../../src-shared/model/limits.ts';
import { messageOf, plural } from '../../src-shared/model/problem.ts';
import { api } from '../host/api.ts';
import { currentProject, levelsOf, useWorkspace } from '../state/workspace.ts';
import { showDialog } from '../ui/dialogs.tsx';
import { recordAddedLevels, showLevel } from './levels.ts';
import { syncWithDisk } from './outside.ts';
import { base64Of, chooseFiles } from '../host/picked-files.ts';

/** Bytes. A file larger than this goes to main on its own. */
const BATCHABLE = LIMITS.fileBytes / IMPORT_BATCH;

async function* importInBatches(root: string, files: File[]): AsyncGenerator<ImportedFile[]> {
  let batch: { name: string; base64: string }[] = [];
  for (const [index, file] of files.entries()) {
    try {
      batch.push({ name: file.name, base64: await base64Of(file) });
    } catch (error) {
      yield [
        {
          file: file.name,
          scene: null,
          counts: null,
          warnings: [],
          error: `${file.name}: ${messageOf(error)}`,
        },
      ];
    }
    const next = files[index + 1];
    if (next && batch.length < IMPORT_BATCH && Math.max(file.size, next.size) <= BATCHABLE) continue;
    yield await api.importLevels(root, batch, 'auto');
    batch = [];
  }
}

export async function importLevels(files: File[]): Promise<void> {
  const root = useWorkspace.getState().project?.root;
  if (root === undefined || files.length === 0) return;
  const listed = (): string[] => levelsOf(currentProject()).map(({ file }) => file);
  const before = new Set(listed());
  const batches = importInBatches(root, files);
  const chosen = await showDialog<string>((close) => (
    <ImportDialog total={files.length} batches={batches} close={close} />
  ));
  await syncWithDisk();
  const added = currentProject().root === root ? listed().filter((file) => !before.has(file)) : [];
  recordAddedLevels(`Import ${plural(added.length, 'level')}`, added);
  if (chosen !== null) await showLevel(chosen);
}

export async function chooseFilesToImport(): Promise<void> {
  return importLevels(await chooseFiles('.xml'));
}
