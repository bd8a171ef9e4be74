import { ImportDialog } from '../dialogs/ImportDialog.tsx';
import { IMPORT_BATCH, type ImportedFile } from '../../src-shared/api.ts';
import { LIMITS } from '../../src-shared/model/limits.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { api } from '../host/api.ts';
import { useWorkspace } from '../state/workspace.ts';
import { showDialog } from '../ui/dialogs.tsx';
import { showLevel } from './levels.tsx';
import { syncWithDisk } from './outside.ts';

/** Bytes. A file larger than this goes to main on its own. */
const BATCHABLE = LIMITS.fileBytes / IMPORT_BATCH;

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > LIMITS.fileBytes)
      throw new Error(`The file is too large: the limit is ${LIMITS.fileBytes / 1024 / 1024} MB.`);
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve((reader.result as string).split(',')[1] ?? ''));
    reader.addEventListener('error', () =>
      reject(new Error('It cannot be read. If it is a folder, drop the files in it instead.')),
    );
    reader.readAsDataURL(file);
  });
}

/** The page reads the files and main gets their bytes, so it needs no right to any path. */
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
  const batches = importInBatches(root, files);
  const chosen = await showDialog<string>((close) => (
    <ImportDialog total={files.length} batches={batches} close={close} />
  ));
  await syncWithDisk();
  if (chosen !== null) await showLevel(chosen);
}

export function chooseFilesToImport(): Promise<void> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: '.xml',
    multiple: true,
  });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(importLevels(Array.from(input.files ?? []))));
    input.addEventListener('cancel', () => resolve());
    input.click();
  });
}
