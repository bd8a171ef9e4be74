import { wrapDegrees } from '../math/angle.ts';
import { outlineSize } from '../math/outline.ts';
import { distance } from '../math/vec.ts';
import { asWritten, DRAW_ORDER, type Difference, type SceneDiff } from './diff.ts';
import { formatScore } from './format-score.ts';
import { shapeOf } from './geometry.ts';
import { hierarchyOf } from './groups.ts';
import { isJsonObject, ownValue, sameData, type Json } from './json.ts';
import { kindLabel, objectLabel, titleOf } from './naming.ts';
import { capitalised, counted, nounsOf } from './nouns.ts';
import { plural } from './problem.ts';
import type { Level, SceneObject } from './scene.ts';
import { entryOf } from './tuning.ts';

/** Characters. A longer value is only said to have changed. */
const LONGEST_VALUE = 60;

function amount(value: number): string {
  return value < 0.1 ? 'under 0.1' : String(Math.round(value * 10) / 10);
}

function valueText(value: Json | undefined): string {
  if (value === undefined || value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (Array.isArray(value) && !value.some(isJsonObject)) return value.map(valueText).join(', ') || 'none';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

const QUOTED = ['name', 'hint', 'notes', 'text'];

/** Goes into objects, so that it names the key that changed and not the one that holds it. */
function keyPhrases(key: string, before: Json | undefined, after: Json | undefined): string[] {
  const name = key.replaceAll('_', ' ');
  if ([before, after].every((value) => value === undefined || isJsonObject(value))) {
    const [was, is] = [before, after].map((value) => (isJsonObject(value) ? value : {}));
    const inner = [...new Set([...Object.keys(is!), ...Object.keys(was!)])]
      .filter((each) => !sameData(ownValue(was!, each), ownValue(is!, each)))
      .flatMap((each) => keyPhrases(each, ownValue(was!, each), ownValue(is!, each)));
    if (inner.length > 0)
      return inner.map((phrase) => (['roles', 'properties'].includes(key) ? phrase : `${name} ${phrase}`));
  }
  const texts = [before, after].map((value) =>
    QUOTED.includes(key) && typeof value === 'string' ? `“${value}”` : valueText(value),
  );
  const isShort = texts.every((text) => text.length <= LONGEST_VALUE && !text.includes('{'));
  return [isShort ? `${name} ${texts.join(' → ')}` : `${name} changed`];
}

type Side = { object: SceneObject; level: Level };

function objectPhrases(key: string, sides: [Side, Side]): string[] {
  const both = (text: (side: Side) => string): string => sides.map(text).join(' → ');
  const [from, to] = sides.map(({ object, level }) => shapeOf(object, level));
  const valueIn = ({ object }: Side): Json | undefined => ownValue(asWritten(object), key);
  const nameOf = (group: 'materials' | 'birds', id: Json | undefined, { level }: Side): string =>
    typeof id === 'string' ? entryOf(level.tuning, group, id).name : 'its own';
  const labelOf = (side: Side): string => {
    const named = hierarchyOf(side.level.scene.objects).byId.get(valueText(valueIn(side)));
    return named ? objectLabel(named, side.level) : 'none';
  };
  switch (key) {
    case 'position':
      return [`moved ${amount(distance(from!.position, to!.position))} units`];
    case 'rotation':
      return [`turned ${amount(Math.abs(wrapDegrees(to!.rotation - from!.rotation)))}°`];
    case 'scale': {
      const sizes = [from!, to!].map(({ outline }) => outlineSize(outline).map(amount).join(' × '));
      return sizes[0] === sizes[1] ? [] : [`size ${sizes.join(' → ')}`];
    }
    case 'points':
      return ['outline changed'];
    case 'asset_id':
    case 'kind':
      return [`was ${kindLabel(sides[0].object, sides[0].level)}`];
    case 'material':
      return [both((side) => nameOf('materials', valueIn(side), side))];
    case 'birds':
      return [
        both(
          (side) =>
            [valueIn(side) ?? []]
              .flat()
              .map((id) => nameOf('birds', id, side))
              .join(', ') || 'none',
        ),
      ];
    case 'parent':
    case 'a':
    case 'b':
      return [`${key === 'parent' ? 'group' : `end ${key}`} ${both(labelOf)}`];
    default:
      return keyPhrases(key, valueIn(sides[0]), valueIn(sides[1]));
  }
}

function proofText(level: Level): string {
  const { proof } = level.scene;
  return proof
    ? `${counted(proof.shots.length, nounsOf(level).projectile)} for ${formatScore(proof.score)}`
    : 'none';
}

function settingText(key: string, before: Level, after: Level): string {
  if (key === DRAW_ORDER) return 'The draw order changed';
  if (key === 'assets') return 'The props that the level carries changed';
  if (key === 'proof')
    return proofText(before) === proofText(after)
      ? 'The proof was renewed'
      : `Proof ${proofText(before)} → ${proofText(after)}`;
  const [was, is] = [before, after].map(({ scene }) => ownValue(asWritten(scene), key));
  if (key !== 'rules' && key !== 'goals') return capitalised(keyPhrases(key, was, is).join(', '));
  const [from, to] = [was, is].map((list) => (Array.isArray(list) ? list.length : 0));
  return from === to ? `The ${key} changed` : `${titleOf(key)} ${from} → ${to}`;
}

/** One difference in a designer's words, with no full stop. */
export function describeDifference(difference: Difference, before: Level, after: Level): string {
  if (difference.kind === 'setting') return settingText(difference.key, before, after);
  const sideOf = (level: Level): Side => ({
    object: hierarchyOf(level.scene.objects).byId.get(difference.id)!,
    level,
  });
  const { object, level } = sideOf(difference.kind === 'removed' ? before : after);
  const label = objectLabel(object, level);
  if (difference.kind !== 'changed') return `${label}: ${difference.kind}`;
  const phrases = difference.keys.flatMap((key) => objectPhrases(key, [sideOf(before), sideOf(after)]));
  return `${label}: ${phrases.join(', ') || 'flipped'}`;
}

/** Such as "2 objects added, 1 changed". Empty if nothing differs. */
export function summariseDiff({ added, removed, changed, settings }: SceneDiff): string {
  const counts = Object.entries({ added, removed, changed }).filter(([, list]) => list.length > 0);
  return [
    ...counts.map(
      ([verb, { length }], index) => `${index === 0 ? plural(length, 'object') : length} ${verb}`,
    ),
    ...(settings.length > 0 ? [`${plural(settings.length, 'setting')} changed`] : []),
  ].join(', ');
}
