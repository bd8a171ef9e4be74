import { Save } from 'lucide-react';
import { commands, hasLevel, hasProject } from '../../editor/commands/command.ts';
import { currentDocument } from '../../editor/documents/workspace.ts';
import { saveAll, saveLevel, saveOtherWork } from './saving.ts';
import { unsavedItems } from './unsaved.ts';

export const SAVING_COMMANDS = commands({
  save: {
    label: 'Save',
    icon: Save,
    keys: ['Mod+S'],
    whileTyping: true,
    finishesDrawing: true,
    enabled: hasProject,
    run: async () =>
      (!hasLevel() || (await saveLevel(currentDocument()!.file))) && saveOtherWork('in_panels'),
  },
  saveAll: {
    label: 'Save all',
    keys: ['Mod+Shift+S'],
    whileTyping: true,
    finishesDrawing: true,
    enabled: () => unsavedItems().length > 0,
    run: saveAll,
  },
});
