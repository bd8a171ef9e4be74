import { Spots } from '../../src-shared/analysis/balance/spots.ts';
import { between, pick, type Random } from '../../src-shared/math/random.ts';
import { distance } from '../../src-shared/math/vec.ts';
import { objectsOfType, type Level, type Prop } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { ASSETS, block, withObject, withScene } from '../support/levels.ts';

const blocksOf = ({ scene }: Level): Prop[] =>
  objectsOfType(scene, 'prop').filter(({ roles }) => roles.motion === 'moving');

/** What a designer does between two verdicts. None of them is settled afterwards. */
export const SMALL_EDITS: Record<string, (level: Level, random: Random) => Level> = {
  'Move a block'(level, random) {
    const { stage_object_id: id, position } = pick(random, blocksOf(level));
    const shift = pick(random, [-1, 1]) * Math.round(between(random, 4, 20));
    return withObject(level, id, { position: [position[0] + shift, position[1]] });
  },
  'Change a material'(level, random) {
    const { stage_object_id: id, material } = pick(random, blocksOf(level));
    return withObject(level, id, {
      material: pick(
        random,
        ['wood', 'stone', 'ice'].filter((other) => other !== material),
      ),
    });
  },
  'Add a piece'(level, random) {
    const near = pick(random, blocksOf(level)).position;
    const spots = new Spots(blueprintOf(level)).placesFor({ size: [40, 40], foot: 30, lean: 2 });
    const nearest = spots.sort((a, b) => distance(a.position, near) - distance(b.position, near)).slice(0, 8);
    const piece = block(
      'added',
      pick(random, nearest).position,
      [40, 40],
      pick(random, ['wood', 'stone', 'ice']),
    );
    return withScene(
      { ...level, assets: { ...ASSETS, ...level.assets } },
      { objects: [...level.scene.objects, piece] },
    );
  },
};
