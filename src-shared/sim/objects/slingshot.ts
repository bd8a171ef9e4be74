import { birdsOf } from '../../model/objects/slingshot.ts';
import type { Slingshot } from '../../model/scene.ts';
import { resolveTuning } from '../../model/tuning.ts';
import type { Compiler } from './compiler.ts';

export const compileSlingshot: Compiler<Slingshot> = (sling, { tuning }) => ({
  sling: {
    id: sling.stage_object_id,
    position: sling.position,
    birds: birdsOf(sling, tuning),
    speed: resolveTuning(tuning).launch.speed,
  },
});
