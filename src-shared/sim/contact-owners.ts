/**
 * One side of a contact: a body's number, or a number from `FIRST_STICKMAN` up for a stickman, whose limbs and
 * ragdoll all count as him.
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

/** One number for two owners, in either order. */
export function pairOf({ a, b }: { a: ContactOwner; b: ContactOwner }): number {
  return Math.min(a, b) * OWNER_LIMIT + Math.max(a, b);
}

/** The lower first, so a stickman is always the second. */
export function ownersOf(pair: number): [ContactOwner, ContactOwner] {
  return [Math.floor(pair / OWNER_LIMIT), pair % OWNER_LIMIT];
}
