import {
  failedImport,
  IMPORT_BATCH,
  type ImportChoices,
  type UploadedFile,
} from '../../../src-shared/api/import.ts';
import { LIMITS } from '../../../src-shared/model/limits.ts';
import { messageOf, plural } from '../../../src-shared/model/problem.ts';
import { syncWithDisk } from '../../editor/documents/external-changes.ts';
import { currentProject, levelsOf, useWorkspace } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { isImageFile } from '../../editor/host/image-files.ts';
import { base64Of, chooseFiles } from '../../editor/host/picked-files.ts';
import { showDialog } from '../../ui/dialogs.tsx';
import { recordAddedLevels, showLevel } from '../levels/index.ts';
import { ImportDialog, type Results } from './ImportDialog.tsx';

/** Bytes. A file larger than this goes to main on its own. */
const BATCHABLE = LIMITS.fileBytes / IMPORT_BATCH;

/** The images, of those that were chosen or dropped together, that each level's file names. */
export async function imagesNamedIn(levels: File[], images: File[]): Promise<Map<File, File[]>> {
  const named = new Map<File, File[]>();
  for (const level of images.length > 0 ? levels : []) {
    const text = level.size <= LIMITS.fileBytes ? await level.text().catch(() => '') : '';
    named.set(
      level,
      images.filter(({ name }) => text.includes(name)),
    );
  }
  return named;
}

async function* importInBatches(
  root: string,
  images: Map<File, File[]>,
  files: File[],
  choices: ImportChoices,
  earlier: Results,
): AsyncGenerator<Results> {
  let batch = new Map<File, UploadedFile>();
  for (const [index, file] of files.entries()) {
    const { scene, revision } = earlier.get(file) ?? {};
    const replaces = scene && revision ? { file: scene, revision } : undefined;
    try {
      const uploaded = async (each: File): Promise<UploadedFile> => ({
        name: each.name,
        base64: await base64Of(each),
      });
      const beside = await Promise.all((images.get(file) ?? []).map(uploaded));
      batch.set(file, { ...(await uploaded(file)), beside, replaces });
    } catch (error) {
      yield new Map([[file, failedImport(file.name, `${file.name}: ${messageOf(error)}`)]]);
    }
    const next = files[index + 1];
    if (
      next &&
      !images.get(file)?.length &&
      batch.size < IMPORT_BATCH &&
      Math.max(file.size, next.size) <= BATCHABLE
    )
      continue;
    const results = await api.importLevels(root, [...batch.values()], choices);
    yield new Map([...batch.keys()].map((sent, place) => [sent, results[place]!]));
    batch = new Map();
  }
}

export async function importLevels(files: File[], images = new Map<File, File[]>()): Promise<void> {
  const root = useWorkspace.getState().project?.root;
  if (root === undefined || files.length === 0) return;
  const options = (await api.importFormats()).flatMap((format) => format.options);
  const listed = (): string[] => levelsOf(currentProject()).map(({ file }) => file);
  const before = new Set(listed());
  const chosen = await showDialog<string>((close) => (
    <ImportDialog
      files={files}
      options={options}
      run={(...job) => importInBatches(root, images, ...job)}
      close={close}
    />
  ));
  await syncWithDisk();
  const added = currentProject().root === root ? listed().filter((file) => !before.has(file)) : [];
  recordAddedLevels(`Import ${plural(added.length, 'level')}`, added);
  if (chosen !== null) await showLevel(chosen);
}

export async function chooseFilesToImport(): Promise<void> {
  const extensions = (await api.importFormats()).flatMap((format) => format.extensions);
  const chosen = await chooseFiles([...extensions, '.png'].join(','));
  const levels = chosen.filter((file) => !isImageFile(file));
  return importLevels(levels, await imagesNamedIn(levels, chosen.filter(isImageFile)));
}
