import { changeTo, type ValuePath } from '../../../src-shared/model/tuning-changes.ts';
import { projectTuning } from '../../editor/documents/project-tuning.ts';
import { changeTuning, tuningStep } from '../../editor/documents/tuning-steps.ts';
import type { UnsavedWork } from '../../editor/features.ts';
import { useSettingsView } from '../../editor/game-settings.ts';
import { parseNumber } from '../../ui/parse-number.ts';
import { renamePack } from './rename-pack.ts';

/** `typed` has the text of each field, by a path such as `materials.wood.mass`. */
interface TypedSettings {
  name: string | null;
  typed: Record<string, string>;
}

/** Topple 0.1 had a Save button for the settings, and kept recovery copies of what was typed. None is made now. */
export const typedSettingsWork: UnsavedWork = {
  kinds: ['tuning'],
  store: useSettingsView,
  items: () => [],
  save: async () => true,
  async restore({ value }) {
    const { name, typed } = value as TypedSettings;
    const changes = Object.entries(typed).map(([path, text]) =>
      changeTo(projectTuning(), path.split('.') as ValuePath, parseNumber(text)),
    );
    await changeTuning(tuningStep('Recover the settings'), changes);
    await renamePack(name ?? '');
  },
};
