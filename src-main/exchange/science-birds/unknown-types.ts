// Research builds add types of their own. Most are named after what they vary, as PinkBigPig and PinkRectFat are.
import type { BirdKind } from '../../../src-shared/model/scene.ts';
import type { Piece } from './parse.ts';
import { BLOCK_TYPES, pigTypeOf } from './sizes.ts';

const BIRDS = new Map<string, BirdKind>([
  ['birdredbig', 'terence'],
  ['birdred', 'red'],
  ['birdblue', 'blue'],
  ['birdyellow', 'chuck'],
  ['birdblack', 'bomb'],
  ['birdwhite', 'matilda'],
]);

/** The longest known name that a type contains, so that PinkCircleSmall matches CircleSmall and not Circle. */
function nameWithin(type: string, names: Iterable<string>): string | undefined {
  return [...names].sort((a, b) => b.length - a.length).find((name) => type.toLowerCase().includes(name));
}

/** Undefined when nothing in the name says which bird it is. */
export function birdLike(type: string): { kind: BirdKind; isKnown: boolean } | undefined {
  const name = nameWithin(type, BIRDS.keys());
  return name ? { kind: BIRDS.get(name)!, isKnown: name === type.toLowerCase() } : undefined;
}

/** A known type to substitute for an unknown one, and its name for the warning. Undefined if none is needed or fits. */
export function standInFor(piece: Piece): { type: string; called: string } | undefined {
  const { element, type } = piece;
  if (element === 'pig' && !pigTypeOf(piece)) {
    if (/big|large/i.test(type)) return { type: 'BasicBig', called: 'a large pig' };
    return /medium/i.test(type)
      ? { type: 'BasicMedium', called: 'a medium pig' }
      : { type: 'BasicSmall', called: 'a small pig' };
  }
  if ((element === 'tnt' || element === 'platform') && !['', element].includes(type.toLowerCase()))
    return { type: '', called: element === 'tnt' ? 'ordinary TNT' : 'an ordinary platform' };
  const name = element === 'block' ? nameWithin(type, BLOCK_TYPES) : undefined;
  if (name === undefined || name === type.toLowerCase()) return undefined;
  const start = type.toLowerCase().indexOf(name);
  return { type: name, called: `an ordinary ${type.slice(start, start + name.length)}` };
}
