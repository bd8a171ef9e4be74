import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import { WORDS_FILE } from '../../../src-shared/model/file-names.ts';
import { ownValue } from '../../../src-shared/model/json.ts';
import type { Word } from '../../../src-shared/model/scene.ts';
import { attempt } from '../../editor/attempt.tsx';
import { changeFiles } from '../../editor/documents/file-steps.ts';
import { showProject } from '../../editor/documents/workspace.ts';
import { showSettingsPage } from '../../editor/game-settings.ts';
import { api } from '../../editor/host/api.ts';

async function changeWords(
  label: string,
  request: (project: ProjectView) => Promise<ProjectView>,
): Promise<void> {
  const reveal = (): void => showSettingsPage('words');
  await attempt('The words could not be changed', () =>
    changeFiles(label, { kind: 'settings', files: [WORDS_FILE], reveal }, async (project) =>
      showProject(await request(project)),
    ),
  );
}

/** `edit` is given the word as it is when the write's turn comes, since an earlier write may have changed another form. */
export function changeWord(key: string, edit: (word: Word | undefined) => Word | null): Promise<void> {
  return changeWords(`Change the text “${key}”`, ({ root, words }) =>
    api.changeWord(root, key, edit(ownValue(words?.words ?? {}, key))),
  );
}

export function changeLanguage(tag: string): Promise<void> {
  return changeWords('Change the game’s language', ({ root }) => api.changeLanguage(root, tag || null));
}
