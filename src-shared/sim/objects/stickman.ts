import { hierarchyOf } from '../../model/groups.ts';
import type { Stickman } from '../../model/scene.ts';
import { actionSpecOf } from '../stickman/spec.ts';
import type { Compiler } from './compiler.ts';

export const compileStickman: Compiler<Stickman> = (stickman, { scene }) => ({
  stickman: {
    id: stickman.stage_object_id,
    position: stickman.position,
    facing: stickman.facing === 'left' ? -1 : 1,
    actions: stickman.actions.map((action) => actionSpecOf(action, hierarchyOf(scene.objects))),
  },
});
