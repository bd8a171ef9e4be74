import { join } from 'node:path';
import type { PreferenceRequests } from '../../../src-shared/api/preferences.ts';
import { isJsonObject, type JsonObject } from '../../../src-shared/model/json.ts';
import { dataFolder } from '../../app-paths.ts';
import { readJsonOrNull, writeAtomically } from '../../files/bytes.ts';
import { anyObject, type Check } from './argument-checks.ts';

export const PREFERENCE_ARGUMENTS: Record<keyof PreferenceRequests, Check[]> = {
  preferences: [],
  savePreferences: [anyObject],
};

const preferencesFile = (): string => join(dataFolder(), 'preferences.json');

/** A file that is missing or damaged gives the defaults. */
async function preferences(): Promise<JsonObject> {
  const stored = await readJsonOrNull(preferencesFile());
  return isJsonObject(stored) ? stored : {};
}

async function savePreferences(changes: JsonObject): Promise<null> {
  const merged = { ...(await preferences()), ...changes };
  await writeAtomically(preferencesFile(), `${JSON.stringify(merged, null, 2)}\n`);
  return null;
}

export const preferenceRequests = { preferences, savePreferences };
