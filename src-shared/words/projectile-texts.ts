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

/** The lesson that follows from a projectile's ability and numbers. */
export function abilityLesson({ say }: Words, bird: Bird): string {
  return say(lessonKey(bird), { count: bird.splits });
}

/** Undefined if it has no ability. */
export function abilityTap({ say }: Words, bird: Bird): string | undefined {
  const { ability, splits } = bird;
  if (ability === 'none') return undefined;
  return say(ability === 'drop' && laysEggs(bird) ? 'ability.egg_tap' : `ability.${ability}_tap`, {
    count: splits,
  });
}

export function ownLessonText({ sayOwn }: Words, { id, name }: Bird): string | undefined {
  return sayOwn(projectileKey('lesson', id), { name });
}

/** What a player is told on meeting a projectile. */
export function lessonText(words: Words, bird: Bird): string {
  return ownLessonText(words, bird) ?? abilityLesson(words, bird);
}

/** What a player is told while a tap would use its ability. */
export function tapText(words: Words, bird: Bird): string | undefined {
  return words.sayOwn(projectileKey('tap', bird.id), { name: bird.name }) ?? abilityTap(words, bird);
}
