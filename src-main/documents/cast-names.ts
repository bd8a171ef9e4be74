import { unknownNames } from '../../src-shared/model/cast-uses.ts';
import type { Problem } from '../../src-shared/model/problem.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { invalid } from '../failure.ts';
import type { Loaded } from './read.ts';

/**
 * Throws for a material, a target or a projectile that is not defined, since a stand-in would make every verdict false.
 * Before 1.5 a pig's `kind` could be the designer's own key, so there it is only a warning, which is returned.
 */
export function checkCastNames(
  level: Level,
  { locate, predatesExtensions }: Pick<Loaded<unknown>, 'locate' | 'predatesExtensions'>,
): Problem[] {
  const unknown = unknownNames(level);
  const errors = unknown.filter(({ group }) => group !== 'pigs' || !predatesExtensions);
  if (errors.length > 0) throw invalid(locate(errors));
  return locate(unknown.map(({ at, message }) => ({ at, message: `${message} It plays as its size.` })));
}
