import type { ExportReport, ExportRequest } from '../../../src-shared/api/exchange.ts';
import { currentProject } from '../../editor/documents/workspace.ts';
import { api } from '../../editor/host/api.ts';
import { showDialog } from '../../ui/dialogs.tsx';
import { showLevel } from '../levels/index.ts';
import { saveAll, unsavedItems } from '../saving/index.ts';
import { ExportDialog, exportName, type ExportSettings } from './ExportDialog.tsx';

const lastExports = new Map<string, ExportSettings>();

export async function exportPack(): Promise<void> {
  const { root, name } = currentProject();
  const { suggestedFolder } = await api.places();
  const initial = lastExports.get(root) ?? {
    folder: suggestedFolder,
    name: exportName(name, 'pack'),
    format: 'pack',
  };
  const run = async (request: ExportRequest): Promise<ExportReport | null> => {
    lastExports.set(root, request);
    return (await saveAll()) ? api.exportProject(root, request) : null;
  };
  const file = await showDialog<string>((close) => (
    <ExportDialog
      packName={name}
      initial={initial}
      unsavedCount={unsavedItems().length}
      run={run}
      close={close}
    />
  ));
  if (file !== null) await showLevel(file);
}
