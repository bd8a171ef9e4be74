import { STARTS, type ProjectRequests } from '../../src-shared/api/projects.ts';
import type { RequestName } from '../../src-shared/api/requests.ts';
import { refused } from '../failure.ts';
import { BUNDLED } from './bundled.ts';
import { name, oneOf, passes, text, tupleOf, type Check } from './requests/argument-checks.ts';
import { ARTWORK_ARGUMENTS } from './requests/artwork.ts';
import { CAST_ARGUMENTS } from './requests/cast.ts';
import { CLIPBOARD_ARGUMENTS } from './requests/clipboard.ts';
import { CONFLICT_ARGUMENTS } from './requests/conflicts.ts';
import { EXCHANGE_ARGUMENTS } from './requests/exchange.ts';
import { FEEL_ARGUMENTS } from './requests/feel.ts';
import { HELP_ARGUMENTS } from './requests/help.ts';
import { KEPT_WORK_ARGUMENTS } from './requests/kept-work.ts';
import { LEVEL_ARGUMENTS } from './requests/levels.ts';
import { LIBRARY_ARGUMENTS } from './requests/library.ts';
import { MEASUREMENT_ARGUMENTS } from './requests/measurements.ts';
import { PACK_ARGUMENTS } from './requests/pack.ts';
import { PLAYTEST_ARGUMENTS } from './requests/playtests.ts';
import { PREFERENCE_ARGUMENTS } from './requests/preferences.ts';
import { RECOVERY_ARGUMENTS } from './requests/recovery.ts';
import { UNDO_ARGUMENTS } from './requests/undo.ts';
import { VERSION_ARGUMENTS } from './requests/versions.ts';
import { WINDOW_ARGUMENTS } from './requests/window.ts';
import { WORDS_ARGUMENTS } from './requests/words.ts';

const PROJECT_ARGUMENTS: Record<keyof ProjectRequests, Check[]> = {
  startingProject: [],
  takeRequestedFile: [text],
  places: [],
  recentProjects: [],
  clearRecentProjects: [],
  chooseFolder: [text, text],
  browseFolder: [text],
  createProject: [text, name, oneOf(STARTS)],
  openProject: [text],
  openSample: [oneOf(BUNDLED)],
  findMovedProject: [text],
  followProject: [text, text],
  viewProject: [text],
  showcases: [],
};

export const ARGUMENTS: Record<RequestName, Check[]> = {
  ...ARTWORK_ARGUMENTS,
  ...CAST_ARGUMENTS,
  ...CLIPBOARD_ARGUMENTS,
  ...CONFLICT_ARGUMENTS,
  ...EXCHANGE_ARGUMENTS,
  ...FEEL_ARGUMENTS,
  ...HELP_ARGUMENTS,
  ...KEPT_WORK_ARGUMENTS,
  ...LEVEL_ARGUMENTS,
  ...LIBRARY_ARGUMENTS,
  ...MEASUREMENT_ARGUMENTS,
  ...PACK_ARGUMENTS,
  ...PLAYTEST_ARGUMENTS,
  ...PREFERENCE_ARGUMENTS,
  ...PROJECT_ARGUMENTS,
  ...RECOVERY_ARGUMENTS,
  ...UNDO_ARGUMENTS,
  ...VERSION_ARGUMENTS,
  ...WINDOW_ARGUMENTS,
  ...WORDS_ARGUMENTS,
};

const SCHEMAS = new Map(Object.entries(ARGUMENTS).map(([request, checks]) => [request, tupleOf(checks)]));

/** Main trusts nothing that comes from a page. */
export function checkRequest(request: unknown, args: unknown): { name: RequestName; args: unknown[] } {
  const schema = typeof request === 'string' && SCHEMAS.get(request);
  if (!schema) throw refused('There is no such request.');
  if (!passes(schema, args)) throw refused(`The request ${request} was given the wrong arguments.`);
  return { name: request as RequestName, args: args as unknown[] };
}
