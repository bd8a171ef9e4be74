import type { BuiltInBird } from '../../../src-shared/model/built-in-cast.ts';
import type { BirdKind } from '../../../src-shared/model/scene.ts';

/** `sling`, `goal` or the id of a bird. */
export type Lesson = string;

/** The lessons to show while a bird waits in the sling. Firing the bird marks them as learnt. */
export function lessonsFor(loaded: BirdKind, learnt: string[]): Lesson[] {
  const isNew = (lesson: Lesson): boolean => !learnt.includes(lesson);
  const bird = loaded !== 'red' && isNew(loaded) ? [loaded] : [];
  if (isNew('sling')) return ['sling', ...bird];
  return bird.length === 0 && isNew('goal') ? ['goal'] : bird;
}

export const BIRD_LESSONS: Record<BuiltInBird, string> = {
  red: 'No tricks. Aim for what holds things up.',
  chuck: 'Tap in flight to dash straight ahead.',
  blue: 'Tap in flight to split in three.',
  bomb: 'Tap to explode, even after landing.',
  matilda: 'Tap in flight to drop an exploding egg.',
  terence: 'Heavy enough to plough through walls.',
  hal: 'Tap in flight to turn round and come back.',
  bubbles: 'Tap to inflate, even after landing.',
};
