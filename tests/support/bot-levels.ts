import type { Vec } from '../../src-shared/math/vec.ts';
import type { BirdKind } from '../../src-shared/model/scene.ts';
import { block, ground, levelOf, motion, pig, prop, sling } from './levels.ts';

const wall = (id: string, position: Vec, size: Vec) => block(id, position, size, 'metal', motion('fixed'));

/** A pig deep in a shelter that opens away from the slingshot, with nothing behind it to bounce off. */
export const behindAWall = (bird: BirdKind) =>
  levelOf([
    ground(),
    sling([bird]),
    wall('back', [1200, 870], [40, 260]),
    wall('roof', [1300, 720], [240, 40]),
    pig('pig', [1330, 980]),
  ]);

/** A pig at the foot of a shaft that an egg falls through and a bird is too wide for. */
export const downAShaft = (bird: BirdKind) =>
  levelOf([
    ground(),
    sling([bird]),
    wall('left', [1231, 800], [100, 240]),
    wall('right', [1369, 800], [100, 240]),
    wall('left_foot', [1201, 960], [40, 80]),
    wall('right_foot', [1399, 960], [40, 80]),
    pig('pig', [1300, 980]),
  ]);

/** A pig at the closed end of a tunnel too low for a bird, with a trail of crates that leads in. */
export const alongAFuse = (crate: 'tnt' | 'box') =>
  levelOf([
    ground(),
    sling(['red']),
    wall('roof', [1610, 944], [640, 40]),
    wall('end', [1910, 982], [40, 36]),
    ...[1240, 1390, 1540, 1690].map((x, index) =>
      prop(`crate${index}`, crate, [x, 988], { scale: crate === 'tnt' ? [0.48, 0.48] : [0.6, 0.6] }),
    ),
    { ...pig('pig', [1800, 984]), scale: [0.8, 0.8] },
  ]);
