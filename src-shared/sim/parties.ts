/**
 * A party is one side of a contact: a body's number, or a number from here up for a stickman, whose limbs and
 * ragdoll all count as him.
 */
const FIRST_STICKMAN = 0x2000000;

const PARTY_LIMIT = 0x4000000;

export function stickmanParty(index: number): number {
  return FIRST_STICKMAN + index;
}

/** The stickman's index, or a negative number for a body. */
export function stickmanIndex(party: number): number {
  return party - FIRST_STICKMAN;
}

/** One number for two parties, in either order. */
export function pairOf({ a, b }: { a: number; b: number }): number {
  return Math.min(a, b) * PARTY_LIMIT + Math.max(a, b);
}

/** The lower first, so a stickman is always the second. */
export function partiesOf(pair: number): [number, number] {
  return [Math.floor(pair / PARTY_LIMIT), pair % PARTY_LIMIT];
}
