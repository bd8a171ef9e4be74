import { EXPORT_FORMATS, SIZE_TABLES, type RequestName } from '../../src-shared/api.ts';
import { isJsonObject } from '../../src-shared/model/json.ts';
import { refused } from '../failure.ts';
import { flag, index, listOf, name, oneOf, orNull, record, text, type Check } from './argument-checks.ts';
import { ARTWORK_ARGUMENTS } from './artwork-requests.ts';
import { CLIPBOARD_ARGUMENTS } from './clipboard-requests.ts';
import { FEEL_ARGUMENTS } from './feel-requests.ts';
import { LIBRARY_ARGUMENTS } from './library-requests.ts';
import { MEASUREMENT_ARGUMENTS } from './measurement-requests.ts';
import { PACK_ARGUMENTS } from './pack-requests.ts';
import { menu, SHELL_ARGUMENTS } from './shell-requests.ts';
import { BUNDLED } from './templates.ts';

/** The rest of a scene is validated against its schema before it is written. */
const scene = record({ name: text, objects: listOf(isJsonObject) });

const ARGUMENTS: Record<RequestName, Check[]> = {
  ...ARTWORK_ARGUMENTS,
  ...CLIPBOARD_ARGUMENTS,
  ...PACK_ARGUMENTS,
  ...LIBRARY_ARGUMENTS,
  ...FEEL_ARGUMENTS,
  ...MEASUREMENT_ARGUMENTS,
  ...SHELL_ARGUMENTS,
  startingProject: [],
  takeRequestedFile: [text],
  places: [],
  chooseFolder: [text, text],
  browseFolder: [text],
  createProject: [text, name],
  openProject: [text],
  openSample: [oneOf(BUNDLED)],
  showcases: [],
  openLevel: [text, text],
  saveLevel: [text, text, scene, orNull(text)],
  addLevel: [text, scene, orNull(text)],
  renameLevel: [text, text, name],
  viewProject: [text],
  relistLevel: [text, text, scene],
  listLevel: [text, text],
  rememberLevel: [text, text],
  importLevels: [text, listOf(record({ name: text, base64: text })), oneOf(SIZE_TABLES)],
  deleteLevel: [text, text, text, orNull(scene)],
  deletedLevels: [text],
  restoreLevel: [text, text],
  keepRecovery: [text, text, scene, orNull(text)],
  dropRecovery: [text, text],
  recoveryCopies: [text],
  inspectConflict: [text, text],
  resolveConflict: [text, text, text, isJsonObject],
  moveLevel: [text, text, index, index],
  exportProject: [text, record({ folder: text, name, format: oneOf(EXPORT_FORMATS), force: flag })],
  cancelExport: [],
  setMenu: [listOf(menu)],
  setUnsaved: [listOf(text)],
  closeWindow: [],
};

/** Main trusts nothing that comes from a page. */
export function checkRequest(request: unknown, args: unknown): { name: RequestName; args: unknown[] } {
  if (typeof request !== 'string' || !Object.hasOwn(ARGUMENTS, request))
    throw refused('There is no such request.');
  const checks = ARGUMENTS[request as RequestName];
  if (
    !Array.isArray(args) ||
    args.length !== checks.length ||
    !checks.every((check, at) => check(args[at]))
  ) {
    throw refused(`The request ${request} was given the wrong arguments.`);
  }
  return { name: request as RequestName, args };
}
