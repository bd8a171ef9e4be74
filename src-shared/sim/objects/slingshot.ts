import type { Slingshot } from '../../model/scene.ts';
import type { Compiler } from './compiler.ts';

export const compileSlingshot: Compiler<Slingshot> = (
  { stage_object_id: id, position, birds },
  { tuning },
) => ({
  sling: { id, position, birds, speed: tuning.launch.speed },
});
