import { DEFAULT_TUNING, type Bird } from '../model/tuning.ts';
import { projectileKey } from './keys.ts';
import type { TextKey } from './texts.ts';
import type { Words } from './words.ts';

/** A projectile is called heavy from this many times the weight of the usual one. */
const HEAVY = 2.5;

const weightOf = ({ mass, radius }: Bird): number => mass * radius * radius;

/** Under any other name she is no longer a hen. */
const laysEggs = ({ id, name }: Bird): boolean =>
  id === 'matilda' && name === DEFAULT_TUNING.birds.matilda.name;

function lessonKey(bird: Bird): TextKey {
  const { ability, splits } = bird;
  if (ability === 'none' && weightOf(bird) >= HEAVY * weightOf(DEFAULT_TUNING.birds.red))
    return 'ability.heavy';
  if (ability === 'split' && splits === 3) return 'ability.split_three';
  return ability === 'drop' && laysEggs(bird) ? 'ability.egg' : `ability.${ability}`;
}

export function ownLessonText({ sayOwn }: Words, { id, name }: Bird): string | undefined {
  return sayOwn(projectileKey('lesson', id), { name });
}

/** What a player is told on meeting a projectile. */
export function lessonText(words: Words, bird: Bird): string {
  return ownLessonText(words, bird) ?? words.say(lessonKey(bird), { count: bird.splits });
}

/** What a tap would do while it flies. Undefined if it has no ability. */
export function tapText({ say, sayOwn }: Words, bird: Bird): string | undefined {
  const { id, name, ability, splits } = bird;
  if (ability === 'none') return undefined;
  const key: TextKey = ability === 'drop' && laysEggs(bird) ? 'ability.egg_tap' : `ability.${ability}_tap`;
  return sayOwn(projectileKey('tap', id), { name }) ?? say(key, { count: splits });
}
