import type { GameLevel } from '../../../src-shared/game-pack.ts';
import { plannedGoals } from '../../../src-shared/model/goals.ts';
import { isPig } from '../../../src-shared/model/objects/pig.ts';
import { isProp, materialOf } from '../../../src-shared/model/objects/prop.ts';
import type { Pig, SceneObject } from '../../../src-shared/model/scene.ts';
import { entryOf, type MaterialEntry } from '../../../src-shared/model/tuning.ts';
import type { Stop } from './course.ts';

/** An object to picture, with the level that knows its shape. */
export interface Figure<Shown extends SceneObject = SceneObject> {
  object: Shown;
  level: GameLevel;
}

export function hasOwnGoals({ level }: Stop): boolean {
  return Boolean(level.scene.goals?.length);
}

export function pigsIn(stops: Stop[]): Figure<Pig>[] {
  return stops.flatMap(({ level }) => level.scene.objects.filter(isPig).map((object) => ({ object, level })));
}

/** A pig that the usual goal is about, to represent them. Undefined if none of these levels has that goal. */
export function pigToPop(stops: Stop[]): Figure<Pig> | undefined {
  for (const stop of stops) {
    const [id] = plannedGoals(stop.level.scene).find(({ usual }) => usual)?.members ?? [];
    if (id !== undefined) return pigsIn([stop]).find(({ object }) => object.stage_object_id === id);
  }
  return undefined;
}

/** What these levels are built of, the most used first. */
export function materialsIn(stops: Stop[]): MaterialEntry[] {
  const uses = new Map<string, number>();
  for (const { level } of stops) {
    for (const prop of level.scene.objects.filter(isProp)) {
      const id = materialOf(prop, level.assets) ?? 'none';
      if (id !== 'none') uses.set(id, (uses.get(id) ?? 0) + 1);
    }
  }
  return [...uses]
    .sort(([, a], [, b]) => b - a)
    .map(([id]) => entryOf(stops[0]!.level.tuning, 'materials', id));
}
