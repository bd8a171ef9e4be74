import { join, win32 } from 'node:path';
import { pacedProgress } from '../../../src-shared/analysis/paced-progress.ts';
import {
  EXPORT_FORMATS,
  gameFileOf,
  IMAGE_STORAGES,
  type ExchangeRequests,
  type ExportReport,
} from '../../../src-shared/api/exchange.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import { fileNameFault } from '../../../src-shared/model/file-names.ts';
import { destinationFor, exportProject } from '../../exchange/export.ts';
import { ProjectImport } from '../../exchange/import.ts';
import { IMPORT_OPTIONS, IMPORTERS } from '../../exchange/importers.ts';
import { refused } from '../../failure.ts';
import { withWorkers } from '../../workers/thread-pool.ts';
import type { Host } from '../host.ts';
import { log } from '../log.ts';
import type { OpenProject } from '../open-project.ts';
import { openFile, showInFolder } from '../show-files.ts';
import { flag, listOf, name, oneOf, record, text, type Check } from './argument-checks.ts';

export const EXCHANGE_ARGUMENTS: Record<keyof ExchangeRequests, Check[]> = {
  importFormats: [],
  importLevels: [
    text,
    listOf(
      record(
        { name: text, base64: text },
        {
          beside: listOf(record({ name: text, base64: text })),
          replaces: record({ file: text, revision: text }),
        },
      ),
    ),
    record(
      {},
      Object.fromEntries(
        IMPORT_OPTIONS.map(({ key, choices }) => [key, oneOf(choices.map(({ value }) => value))]),
      ),
    ),
  ],
  exportProject: [
    text,
    record(
      {
        folder: text,
        name,
        format: oneOf(EXPORT_FORMATS),
        force: flag,
      },
      { images: oneOf(IMAGE_STORAGES), playtest: flag, sprites: flag, replace: flag },
    ),
  ],
  cancelExport: [],
  showExport: [],
  openExportedGame: [],
};

export function exchangeRequests(
  opened: (root: string) => OpenProject,
  chosenFolder: (folder: string) => string,
  host: Host,
): Pick<Api, keyof ExchangeRequests> {
  let exporting: AbortController | null = null;
  let lastWritten: ExportReport | null = null;
  return {
    importFormats: async () => IMPORTERS.map(({ id, extensions, options }) => ({ id, extensions, options })),
    importLevels: async (root, files, choices) =>
      (await ProjectImport.start(opened(root).project, choices)).add(
        files.map(({ name, base64, beside = [], replaces }) => ({
          file: name,
          replaces,
          read: async () => Buffer.from(base64, 'base64'),
          beside: async (path) => {
            const found = beside.find((image) => image.name === win32.basename(path));
            return found ? Buffer.from(found.base64, 'base64') : null;
          },
        })),
      ),
    exportProject: async (root, { folder, name, format, force, images, playtest, sprites, replace }) => {
      const { project } = opened(root);
      if (/[\\/:*?"<>|\0]|^\.+$/.test(name))
        throw refused('A file name cannot hold any of \\ / : * ? " < > |');
      const fault = fileNameFault(name.trim());
      if (fault) throw refused(`${fault}. Choose another name.`);
      if (exporting) throw refused('An export is already running.');
      const destination = destinationFor(format, join(chosenFolder(folder), name.trim()));
      const { signal } = (exporting = new AbortController());
      try {
        const onProgress = pacedProgress((progress) => {
          host.emit({ type: 'export_progress', progress });
          host.shell?.setProgress(progress.share);
        }, signal);
        const { report } = await withWorkers(undefined, (pool) =>
          exportProject(
            project,
            {
              destination,
              format,
              force,
              images,
              playtest,
              sprites,
              outsideFiles: replace ? 'replace' : 'ask',
            },
            { pool, signal, onProgress },
          ),
        );
        if (report.written) {
          lastWritten = report;
          log('info', `Exported as ${format} to ${report.destination}`);
        }
        return report;
      } finally {
        // Abort, so that a throttled progress report does not arrive after the export has ended.
        exporting.abort();
        exporting = null;
        host.shell?.setProgress(null);
      }
    },
    cancelExport: async () => exporting?.abort() ?? null,
    showExport: async () => {
      if (!lastWritten) throw refused('Nothing has been exported yet.');
      return showInFolder(host, lastWritten.destination);
    },
    openExportedGame: async () => {
      const game = lastWritten && gameFileOf(lastWritten);
      if (!game) throw refused('The last export was not a game.');
      return openFile(host, game);
    },
  };
}
