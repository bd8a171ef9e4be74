import {
  isJsonObject,
  withValueAt,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../../src-shared/model/json.ts';
import { KEYS_OF_1_5 } from '../../src-shared/model/migrations.ts';
import type { Finding } from '../../src-shared/model/problem.ts';
import { withOwnRuleKeysAside } from './own-rule-keys.ts';

export interface SetAside {
  document: JsonObject;
  warnings: Finding[];
}

/** The type that an older file's own kind of `joint` is given, which keeps it as a placeholder. */
const OWN_JOINT = 'custom_joint';

export function asProperty(object: JsonObject, key: string): JsonObject {
  const { [key]: value, properties: known, ...rest } = object;
  const properties = isJsonObject(known) ? known : {};
  let name = key;
  while (Object.hasOwn(properties, name)) name += '_';
  return { ...rest, properties: { ...properties, [name]: value! } };
}

/** The key under which an older file's own kind of `goals` is kept. */
const OWN_GOALS = 'custom_goals';

function withOwnGoalsAside(scene: JsonObject, errors: Finding[]): SetAside {
  const { goals, ...rest } = scene;
  const isMeantForTopple = Array.isArray(goals) && goals.some((one) => isJsonObject(one) && 'goal' in one);
  if (isMeantForTopple || OWN_GOALS in scene || !errors.some(({ at }) => at[0] === 'goals'))
    return { document: scene, warnings: [] };
  const message = `"goals" is not a list of Topple's goals. It is kept as "${OWN_GOALS}", and does nothing.`;
  return { document: { ...rest, [OWN_GOALS]: goals! }, warnings: [{ at: ['goals'], message }] };
}

/**
 * A scene of 1.4 or before could hold any key or type of the designer's own, such as `"path": "art/crate.png"`. Where 1.5
 * has since taken that name and the value does not fit, this keeps it as the designer's, so that the level still opens.
 */
export function setOwnKeysAside(older: JsonObject, errors: Finding[]): SetAside {
  const notes = settingAside((at) => (at[0] === 'notes' ? ['notes'] : null))(older, errors);
  const { document, warnings } = withOwnGoalsAside(notes.document, errors);
  warnings.push(...notes.warnings);
  const scene = withOwnRuleKeysAside(document, errors, warnings);
  const objects: Json[] = Array.isArray(scene['objects']) ? [...scene['objects']] : [];
  for (const {
    at: [list, index, key],
    message,
  } of errors) {
    const object = list === 'objects' && typeof index === 'number' ? objects[index] : undefined;
    if (typeof index !== 'number' || !isJsonObject(object)) continue;
    if (object['type'] === 'joint' && (object['kind'] === undefined || object['a'] === undefined)) {
      objects[index] = { ...object, type: OWN_JOINT };
      warnings.push({
        at: ['objects', index, 'type'],
        message: `A joint needs "kind" and "a". This one is kept as a "${OWN_JOINT}", which takes no part in a run.`,
      });
    } else if (typeof key === 'string' && key in object && KEYS_OF_1_5.get(object['type'])?.includes(key)) {
      objects[index] = asProperty(object, key);
      warnings.push({
        at: ['objects', index, key],
        message: `${message} "${key}" is kept among the object's own properties, and does nothing.`,
      });
    }
  }
  return { document: warnings.length > 0 ? { ...scene, objects } : scene, warnings };
}

/**
 * For a file whose version 1.1 took names that the designer was free to use in 1.0. `newKeyOf` gives the path of such a
 * key from that of an error in it. A value that does not fit is kept under `custom_` and that name.
 */
export function settingAside(
  newKeyOf: (at: JsonPath) => JsonPath | null,
): (older: JsonObject, errors: Finding[]) => SetAside {
  return (older, errors) => {
    let document = older;
    const warnings: Finding[] = [];
    for (const { at, message } of errors) {
      const path = newKeyOf(at);
      const owner = path?.slice(0, -1).reduce<Json>((value, step) => (value as JsonObject)[step]!, document);
      const [key, kept] = [String(path?.at(-1)), `custom_${path?.at(-1)}`];
      if (!path || !isJsonObject(owner) || !(key in owner) || kept in owner) continue;
      document = withValueAt(withValueAt(document, path, undefined), path.with(-1, kept), owner[key]);
      warnings.push({ at, message: `${message} "${key}" is kept as "${kept}", and does nothing.` });
    }
    return { document, warnings };
  };
}
