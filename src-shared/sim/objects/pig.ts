import type { Pig } from '../../model/scene.ts';
import { bodyBasics, withOwnSubstance, type Compiler } from './compiler.ts';

export const compilePig: Compiler<Pig> = (pig, context) => ({
  gravityScale: pig.gravity_scale,
  body: withOwnSubstance(
    {
      ...bodyBasics(pig, context),
      kind: 'pig',
      pigSize: pig.size,
      substance: context.tuning.pigs[pig.size],
      breaks: true,
      explodes: false,
      wobbles: false,
    },
    pig,
  ),
});
