import { valuesOf, type FindKind } from './find.ts';
import { isProp } from './objects/prop.ts';
import { findAsset, type Level } from './scene.ts';
import { entryOf } from './tuning.ts';

/** What a level is made of, by name. Each list has the most used first, but for the projectiles, which are in order. */
export interface Contents {
  props: [name: string, count: number][];
  materials: [name: string, count: number][];
  targets: [name: string, count: number][];
  birds: string[];
}

function tally(names: string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function contentsOf(level: Level): Contents {
  const { scene, assets, tuning } = level;
  const named = (by: FindKind, group: 'materials' | 'pigs' | 'birds'): string[] =>
    scene.objects
      .flatMap((object) => valuesOf(object, by, level))
      .map((id) => entryOf(tuning, group, id).name);
  return {
    props: tally(
      scene.objects.filter(isProp).map((prop) => findAsset(assets, prop.asset_id)?.name ?? 'Missing prop'),
    ),
    materials: tally(named('material', 'materials')),
    targets: tally(named('target', 'pigs')),
    birds: named('bird', 'birds'),
  };
}
