import { between, pick, type Random } from '../../math/random.ts';
import type { Vec } from '../../math/vec.ts';
import type { Scenery } from './plan.ts';
import type { Site } from './site.ts';

const PROPS: Record<Scenery, { tall: string[]; low: string[] }> = {
  farm: { tall: ['tree'], low: ['bush', 'fence', 'pumpkin', 'hay-bale', 'sign'] },
  winter: { tall: ['snowman', 'lamp-post'], low: ['log', 'boulder', 'sign', 'fence'] },
  wild: { tall: ['boulder', 'sign'], low: ['boulder', 'toadstool', 'bush', 'log'] },
};

/** Places a scenery prop at each spot of level ground. The `tall` spots are those that no bird flies over. */
export function plantScenery(site: Site, scenery: Scenery, tall: Vec[], low: Vec[], random: Random): void {
  const kinds = PROPS[scenery];
  for (const [x, y] of tall) site.prop(pick(random, kinds.tall), x, y - 2, pick(random, [0.8, 0.9, 1]));
  for (const [x, y] of low)
    site.prop(pick(random, kinds.low), x + Math.round(between(random, -10, 10)), y - 2, 0.6);
}
