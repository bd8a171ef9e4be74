import { isBuiltIn } from '../../../src-shared/model/built-in-cast.ts';
import type { Bird } from '../../../src-shared/model/tuning.ts';
import { ownLessonText } from '../../../src-shared/words/projectile-texts.ts';
import type { Words } from '../../../src-shared/words/words.ts';

/** `sling`, `goal` or what `lessonOf` gives. Players' saved progress holds these. */
export type Lesson = string;

/** A project's own projectile may be called `sling` or `goal`, so its lesson has a prefix. */
export function lessonOf({ id }: Bird): Lesson {
  return isBuiltIn('birds', id) ? id : `projectile:${id}`;
}

/** The lessons to show while a bird waits in the sling. Firing the bird marks them as learnt. */
export function lessonsFor(loaded: Bird, learnt: string[], words: Words): Lesson[] {
  const isNew = (lesson: Lesson): boolean => !learnt.includes(lesson);
  const isPlain = loaded.id === 'red' && loaded.ability === 'none' && !ownLessonText(words, loaded);
  const bird = isPlain ? [] : [lessonOf(loaded)].filter(isNew);
  if (isNew('sling')) return ['sling', ...bird];
  return bird.length === 0 && isNew('goal') ? ['goal'] : bird;
}
