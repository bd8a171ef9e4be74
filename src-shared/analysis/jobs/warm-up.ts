import { createScene } from '../../model/create.ts';
import { createPig } from '../../model/objects/pig.ts';
import { createProp } from '../../model/objects/prop.ts';
import type { PropAsset } from '../../model/scene.ts';
import { blueprintOf } from '../../sim/blueprint.ts';
import { scout, survey } from './scout.ts';

const BOX: PropAsset = {
  version: '1.0',
  name: 'Box',
  shape: { type: 'box', size: [40, 40] },
  material: 'wood',
  breaks: true,
  explodes: false,
  artwork: [],
  use_spots: [],
};

/** Warms up the engine's JIT; the results are discarded. Until then the engine runs at a third of its speed. */
export function warmUp(): null {
  const scene = createScene('', (prefix) => prefix);
  for (let row = 0; row < 5; row++) {
    scene.objects.push(
      createProp(`box${row}`, 'box', BOX, [900, 980 - 40 * row]),
      createPig(`pig${row}`, 'small', [960, 980 - 40 * row]),
    );
  }
  const blueprint = blueprintOf({ scene, assets: { box: BOX }, tuning: {} });
  const { position, plan } = survey({ blueprint, from: null, weights: [], seed: 1 });
  for (const shot of plan.slice(0, 16))
    scout({ blueprint, from: position.snapshot!, shot, taps: [shot.ability_at] });
  return null;
}
