import type { Pig } from '../../model/scene.ts';
import { bodyBasics, type Compiler } from './compiler.ts';

export const compilePig: Compiler<Pig> = (pig, context) => ({
  body: {
    ...bodyBasics(pig, context),
    kind: 'pig',
    pigSize: pig.size,
    substance: context.tuning.pigs[pig.size],
    breaks: true,
    explodes: false,
    wobbles: false,
  },
});
