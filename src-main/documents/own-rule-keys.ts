import {
  isJsonObject,
  withValueAt,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../../src-shared/model/json.ts';
import { hasScoringRule } from '../../src-shared/model/migrations.ts';
import { formatPath, type Finding } from '../../src-shared/model/problem.ts';

/** The keys that 1.5 added to each part of a rule. */
const NEW_KEYS = {
  rule: ['if'],
  trigger: ['all', 'counter', 'is', 'value'],
  effect: ['counter', 'value', 'points', 'text', 'seconds'],
};

interface Part {
  at: JsonPath;
  value: Json | undefined;
  keys: string[];
}

/** A rule comes before its own parts. */
function partsOf({ rules }: JsonObject): Part[] {
  return (Array.isArray(rules) ? rules : []).flatMap((rule, index): Part[] => {
    if (!isJsonObject(rule)) return [];
    const at = ['rules', index];
    const effects = Array.isArray(rule['then']) ? rule['then'] : [];
    return [
      { at, value: rule, keys: NEW_KEYS.rule },
      { at: [...at, 'when'], value: rule['when'], keys: NEW_KEYS.trigger },
      ...effects.map((value, place) => ({ at: [...at, 'then', place], value, keys: NEW_KEYS.effect })),
    ];
  });
}

/** The other new keys are read only by new kinds of trigger and effect. */
function changesPlay(key: string, value: Json): boolean {
  return key === 'all' ? value === true : key === 'if' && Array.isArray(value) && value.length > 0;
}

/**
 * Renames each key in an older scene's rules that 1.5 would refuse or act on, so that the level opens and plays as it did.
 * A scene with an effect that only 1.5 has was written for 1.5, whatever its number says.
 */
export function withOwnRuleKeysAside(scene: JsonObject, errors: Finding[], warnings: Finding[]): JsonObject {
  if (hasScoringRule(scene)) return scene;
  const refused = new Set(errors.flatMap(({ at }) => at.map((_, end) => formatPath(at.slice(0, end + 1)))));
  let kept = scene;
  for (const { at, value: part, keys } of partsOf(scene)) {
    if (!isJsonObject(part)) continue;
    for (const key of keys) {
      const [value, path] = [part[key], [...at, key]];
      if (value === undefined || !(refused.has(formatPath(path)) || changesPlay(key, value))) continue;
      let name = `custom_${key}`;
      while (Object.hasOwn(part, name)) name += '_';
      kept = withValueAt(withValueAt(kept, path, undefined), [...at, name], value);
      warnings.push({
        at: path,
        message: `"${key}" has a meaning here only from version 1.5. It is kept as "${name}", and does nothing. To use it, set "version" to "1.5".`,
      });
    }
  }
  return kept;
}
