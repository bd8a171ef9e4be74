import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isJsonObject, type JsonObject } from '../../src-shared/model/json.ts';
import type { ShellRequests } from '../../src-shared/shell-api.ts';
import { dataFolder } from '../app-paths.ts';
import { writeAtomically } from '../files/bytes.ts';
import { flag, listOf, orNull, record, text, type Check } from './argument-checks.ts';

const menuItem = record({
  command: text,
  label: text,
  shortcut: orNull(text),
  enabled: flag,
  checked: orNull(flag),
});

export const menu: Check = record({
  label: text,
  groups: listOf(listOf((entry) => menuItem(entry) || menu(entry))),
});

export const SHELL_ARGUMENTS: Record<keyof ShellRequests, Check[]> = {
  preferences: [],
  savePreferences: [isJsonObject],
};

const preferencesFile = (): string => join(dataFolder(), 'preferences.json');

/** A file that is missing or damaged gives the defaults. */
async function preferences(): Promise<JsonObject> {
  const stored = await readFile(preferencesFile(), 'utf8')
    .then((json): unknown => JSON.parse(json))
    .catch(() => null);
  return isJsonObject(stored) ? stored : {};
}

async function savePreferences(changes: JsonObject): Promise<null> {
  const merged = { ...(await preferences()), ...changes };
  await writeAtomically(preferencesFile(), `${JSON.stringify(merged, null, 2)}\n`);
  return null;
}

export const shellRequests = { preferences, savePreferences };
