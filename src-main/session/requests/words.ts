import type { ProjectView } from '../../../src-shared/api/project-view.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import type { WordsRequests } from '../../../src-shared/api/words.ts';
import type { WordsFile } from '../../../src-shared/model/scene.ts';
import { withWord } from '../../../src-shared/words/edits.ts';
import { editWords } from '../../project/words-file.ts';
import type { OpenProject } from '../open-project.ts';
import { orNull, text, type Check } from './argument-checks.ts';

export const WORDS_ARGUMENTS: Record<keyof WordsRequests, Check[]> = {
  changeWord: [text, text, orNull({ anyOf: [text, { type: 'object', additionalProperties: text }] })],
  changeLanguage: [text, orNull(text)],
};

export function wordsRequests(opened: (root: string) => OpenProject): Pick<Api, keyof WordsRequests> {
  const editing = async (root: string, edit: (file: WordsFile) => WordsFile): Promise<ProjectView> => {
    await editWords(opened(root).project.root, edit);
    return opened(root).overview.view();
  };
  return {
    changeWord: (root, key, word) => editing(root, (file) => withWord(file, key, word)),
    changeLanguage: (root, tag) => editing(root, (file) => ({ ...file, language: tag ?? undefined })),
  };
}
