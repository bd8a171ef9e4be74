import type { ExportReport, ExportRequest } from '../../src-shared/api/exchange.ts';
import { ExportDialog, exportName, type ExportSettings } from '../dialogs/ExportDialog.tsx';
import { api } from '../host/api.ts';
import { currentProject } from '../state/workspace.ts';
import { showDialog } from '../ui/dialogs.tsx';
import { showLevel } from './levels.ts';
import { saveAll } from './saving.ts';
import { unsavedItems } from './unsaved.ts';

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
