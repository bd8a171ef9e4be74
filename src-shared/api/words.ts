import type { Word } from '../model/scene.ts';
import type { ProjectView } from './project-view.ts';

/** The requests that change words.json. Null takes the entry out, so that the built-in one shows. */
export interface WordsRequests {
  changeWord(root: string, key: string, word: Word | null): ProjectView;
  changeLanguage(root: string, tag: string | null): ProjectView;
}
