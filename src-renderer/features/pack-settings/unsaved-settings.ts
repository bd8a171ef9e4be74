import type { UnsavedDocument } from '../../../src-shared/api/recovery.ts';
import { TUNING_FILE } from '../../../src-shared/model/file-names.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import type { UnsavedWork } from '../../editor/features.ts';
import { usePackForm, type PackForm } from './pack-form.ts';
import { editPackSettings, savePackSettings } from './pack-settings.tsx';
import { changesFrom } from './tuning-form.ts';

function unsavedPackSettings(): UnsavedDocument[] {
  const [{ project }, form] = [useWorkspace.getState(), usePackForm.getState()];
  if (!project) return [];
  const differs =
    (form.name?.trim() ?? project.name) !== project.name ||
    changesFrom(form.typed, project.tuning).length > 0;
  return differs
    ? [{ kind: 'tuning', file: TUNING_FILE, name: 'Pack settings', value: form, base: null, revision: null }]
    : [];
}

export const packSettingsWork: UnsavedWork = {
  kinds: ['tuning'],
  inDialog: true,
  store: usePackForm,
  items: unsavedPackSettings,
  async save() {
    const { name, typed } = usePackForm.getState();
    const tuning = useWorkspace.getState().project?.tuning ?? {};
    await savePackSettings({ name: name?.trim() || null, changes: changesFrom(typed, tuning) });
    return true;
  },
  // Not awaited, since the dialog stays open.
  restore: async ({ value }) => void editPackSettings(value as PackForm),
};
