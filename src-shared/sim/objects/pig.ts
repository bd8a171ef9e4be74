import { pigEntryOf } from '../../model/objects/pig.ts';
import type { Pig } from '../../model/scene.ts';
import { substanceOf } from '../../model/tuning.ts';
import { bodyBasics, withOwnSubstance, type Compiler } from './compiler.ts';

export const compilePig: Compiler<Pig> = (pig, level) => {
  const entry = pigEntryOf(pig, level.tuning);
  return {
    gravityScale: pig.gravity_scale,
    body: withOwnSubstance(
      {
        ...bodyBasics(pig, level),
        kind: 'pig',
        pigKind: entry.id,
        substance: substanceOf(entry),
        breaks: true,
        explodes: false,
        wobbles: false,
      },
      pig,
    ),
  };
};
