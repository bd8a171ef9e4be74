import { capitalised, counted, nounsOf, withArticle } from '../../model/nouns.ts';
import { slingshotOf, type Level, type SceneObject } from '../../model/scene.ts';

export type EditKind = 'material' | 'support' | 'shield' | 'size' | 'place' | 'target' | 'birds';

/** A change to one object. */
export interface Edit {
  kind: EditKind;
  id: string;
  /** Null removes the object. An id that is not in the level adds it. */
  after: SceneObject | null;
  /** A clause, such as "add 2 birds". */
  text: string;
}

/** The most edits in one suggestion. */
export const MOST_EDITS = 3;

export function withEdits(level: Level, edits: Edit[]): Level {
  const byId = new Map(
    level.scene.objects.map((object): [string, SceneObject | null] => [object.stage_object_id, object]),
  );
  for (const { id, after } of edits) byId.set(id, after);
  const objects = [...byId.values()].filter((object) => object !== null);
  return { ...level, scene: { ...level.scene, objects } };
}

export function sentenceOf(edits: Edit[]): string {
  const isLast = (index: number): boolean => index > 0 && index === edits.length - 1;
  return `${capitalised(edits.map(({ text }, index) => (isLast(index) ? `and ${text}` : text)).join(', '))}.`;
}

export function birdCount({ scene }: Level): number {
  return slingshotOf(scene)!.birds.length;
}

/** Birds are taken from the end of the queue, or added there in the order of those that it has. Empty for no change. */
export function birdEdits(level: Level, count: number): Edit[] {
  const sling = slingshotOf(level.scene)!;
  const change = count - sling.birds.length;
  if (change === 0) return [];
  const birds = Array.from({ length: count }, (_, index) => sling.birds[index % sling.birds.length]!);
  const { projectile } = nounsOf(level);
  const texts =
    Math.abs(change) === 1
      ? [`add ${withArticle(projectile)}`, `take away the last ${projectile.one}`]
      : [`add ${counted(change, projectile)}`, `take away the last ${counted(-change, projectile)}`];
  return [
    {
      kind: 'birds',
      id: sling.stage_object_id,
      after: { ...sling, birds },
      text: texts[change > 0 ? 0 : 1]!,
    },
  ];
}

export function withBirdCount(level: Level, count: number): Level {
  return withEdits(level, birdEdits(level, count));
}
