import type { Vec } from '../../src-shared/math/vec.ts';
import type { BirdKind, Level, Prop, SceneObject } from '../../src-shared/model/scene.ts';
import { rule } from './behaviours.ts';
import { ball, hang, join, mover, pin, weld, zone } from './contraptions.ts';
import { block, ground, levelOf, motion, pig, sling } from './levels.ts';

const wall = (id: string, position: Vec, size: Vec) => block(id, position, size, 'metal', motion('fixed'));

/** A pig at the foot of a shaft, which a plug that hangs on a rope closes to birds. */
export function underAPlug(cuttable: boolean, birds: BirdKind[] = ['red']): Level {
  const plug = block('plug', [1500, 660], [90, 60], 'metal');
  return levelOf([
    ground(),
    sling(birds),
    wall('left', [1430, 800], [40, 400]),
    wall('right', [1570, 800], [40, 400]),
    plug,
    hang('rope', plug, [1500, 420], { cuttable }),
    pig('pig', [1500, 980]),
  ]);
}

/** Four sails that only birds run into, so that they can turn close to a wall. */
export function windmill(hub: Vec, speed: number, rotation = 0): SceneObject[] {
  const roles: Prop['roles'] = { motion: 'moving', collides_with: ['birds'] };
  const sail = block('sail', hub, [60, 700], 'metal', { rotation, roles });
  const cross = block('cross', hub, [700, 60], 'metal', { rotation, roles });
  return [sail, cross, weld('weld', cross, sail), pin('hub', sail, null, hub, { motor: { speed } })];
}

/** A pig in a box with one window. A sail covers the window for the first seconds, and then four times a turn. */
export function behindAWindmill(birds: BirdKind[] = ['red']): Level {
  return levelOf([
    ground(),
    sling(birds),
    wall('front', [1100, 900], [40, 200]),
    wall('roof', [1200, 660], [240, 40]),
    wall('shelf', [1200, 820], [240, 40]),
    wall('back', [1300, 740], [40, 200]),
    ...windmill([1060, 500], 20, -10),
    pig('pig', [1200, 780]),
  ]);
}

/** A pig beyond the slingshot's range, and behind a wall that nothing rolls past. */
export function downwind(force: number): Level {
  return levelOf(
    [
      wall('floor', [2000, 1040], [4000, 80]),
      sling(['red']),
      zone('wind', [1800, 300], [2000, 1000], { force: [force, 0] }),
      wall('fence', [3100, 900], [40, 200]),
      pig('pig', [3560, 980]),
    ],
    { size: [4000, 1080] },
  );
}

/** A button starts a press, which takes longer than a shot may last to push a sealed-in pig out of the world. */
export function slowPress(): Level {
  const press = mover('press', [2000, 960], [40, 76], {
    path: { points: [[1100, 0]], speed: 22, mode: 'once', starts_off: true },
  });
  return levelOf(
    [
      ground(),
      sling(['red', 'red']),
      wall('button', [800, 700], [30, 60]),
      wall('door', [1940, 940], [40, 120]),
      wall('roof', [2300, 900], [760, 40]),
      press,
      pig('pig', [2340, 980]),
    ],
    { rules: [rule({ on: 'collision', object: 'button' }, [{ do: 'start', object: 'press' }])] },
  );
}

/** A balloon holds a weight over a pig in a shaft. */
export function underABalloon(): Level {
  const plug = block('plug', [1500, 660], [90, 60], 'metal');
  const balloon = ball('balloon', [1500, 380], 40, { material: 'cardboard', mass: 1, gravity_scale: -8 });
  return levelOf([
    ground(),
    sling(['red']),
    wall('left', [1430, 800], [40, 400]),
    wall('right', [1570, 800], [40, 400]),
    plug,
    balloon,
    join('string', 'rope', plug, plug.position, balloon, balloon.position),
    hang('tether', plug, [1500, 1000]),
    pig('pig', [1500, 980]),
  ]);
}
