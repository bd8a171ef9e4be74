import { hierarchyOf } from '../../model/groups.ts';
import { isProp } from '../../model/objects/prop.ts';
import { byId, type Scene, type Stickman } from '../../model/scene.ts';
import { spotsOf } from '../../model/use-spots.ts';
import { actionSpecOf, specOfSpot, type SpotSpec } from '../stickman/spec.ts';
import type { Compiler } from './compiler.ts';

function spotsIn({ objects }: Pick<Scene, 'objects'>): SpotSpec[] {
  return objects
    .filter(isProp)
    .sort(byId)
    .flatMap((prop) => spotsOf(prop).map((spot) => specOfSpot(prop, spot)));
}

export const compileStickman: Compiler<Stickman> = (stickman, { scene }) => ({
  stickman: {
    id: stickman.stage_object_id,
    position: stickman.position,
    facing: stickman.facing === 'left' ? -1 : 1,
    actions: stickman.actions.map((action) => actionSpecOf(action, hierarchyOf(scene.objects))),
    ...(stickman.takes_orders && { orders: { spots: spotsIn(scene) } }),
  },
});
