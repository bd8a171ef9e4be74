/**
 * One side of a contact: a body's index, or a stickman's index plus `FIRST_STICKMAN`. A stickman's limbs and ragdoll
 * parts all have him as their owner.
 */
export type ContactOwner = number;

const FIRST_STICKMAN = 0x2000000;

const OWNER_LIMIT = 0x4000000;

export function stickmanOwner(index: number): ContactOwner {
  return FIRST_STICKMAN + index;
}

/** The stickman's index, or a negative number for a body. */
export function stickmanIndex(owner: ContactOwner): number {
  return owner - FIRST_STICKMAN;
}

/** A single key for a pair of owners, whichever order they come in. */
export function pairOf({ a, b }: { a: ContactOwner; b: ContactOwner }): number {
  return Math.min(a, b) * OWNER_LIMIT + Math.max(a, b);
}

/** Unpacks a pair's key. The lower owner comes first, so a stickman is always second. */
export function ownersOf(pair: number): [ContactOwner, ContactOwner] {
  return [Math.floor(pair / OWNER_LIMIT), pair % OWNER_LIMIT];
}
