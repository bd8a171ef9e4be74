import { BIRD_KINDS, slingshotOf, type BirdKind } from '../../../src-shared/model/scene.ts';
import type { Stop } from '../progress/course.ts';

/** The first lessons, in order. Each bird's is named after it. */
export const BASICS = { sling: 'sling', goal: 'goal' };

export const BIRD_LESSONS: Record<BirdKind, string> = {
  red: 'No tricks. Aim for what holds things up.',
  chuck: 'Tap in flight to dash straight ahead.',
  blue: 'Tap in flight to split in three.',
  bomb: 'Tap to explode, even after landing.',
  matilda: 'Tap in flight to drop an exploding egg.',
  terence: 'Heavy enough to plough through walls.',
  hal: 'Tap in flight to turn round and come back.',
  bubbles: 'Tap to inflate, even after landing.',
};

export function birdName(kind: BirdKind): string {
  return kind[0]!.toUpperCase() + kind.slice(1);
}

export function birdsIn(course: Stop[]): BirdKind[] {
  const used = new Set(course.flatMap(({ level }) => slingshotOf(level.scene)?.birds ?? []));
  return BIRD_KINDS.filter((kind) => used.has(kind));
}
