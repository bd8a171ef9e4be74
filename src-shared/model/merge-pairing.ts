import type { Version, Versions } from './merge-versions.ts';

type Clue<Entry> = (entry: Entry, index: number, list: Entry[]) => unknown;

/** Works out which entries of two versions of a list are the same thing, from the surest clue to the weakest. */
export class Pairing<Entry> {
  /** Maps a right index to its paired left index. */
  readonly leftOf = new Map<number, number>();
  private readonly pairedLeft = new Set<number>();

  constructor(
    readonly left: Entry[],
    readonly right: Entry[],
  ) {}

  /** Pairs, in order, the unpaired entries that have the same clue. An undefined clue matches nothing. */
  by(clue: Clue<Entry>, allowed: (left: Entry, right: Entry) => boolean = () => true): void {
    const waiting = new Map<string | undefined, number[]>();
    this.left.forEach((entry, index) => {
      const key = this.pairedLeft.has(index) ? undefined : JSON.stringify(clue(entry, index, this.left));
      if (key === undefined) return;
      if (!waiting.has(key)) waiting.set(key, []);
      waiting.get(key)!.push(index);
    });
    this.right.forEach((entry, index) => {
      if (this.leftOf.has(index)) return;
      const candidates = waiting.get(JSON.stringify(clue(entry, index, this.right))) ?? [];
      const found = candidates.findIndex((left) => allowed(this.left[left]!, entry));
      if (found < 0) return;
      const [left] = candidates.splice(found, 1) as [number];
      this.leftOf.set(index, left);
      this.pairedLeft.add(left);
    });
  }
}

/** `related` is false when comparing the two sides' additions, which are paired only on strong evidence. */
export type Match<Entry> = (pairing: Pairing<Entry>, related: boolean) => void;

/** Each version's entries, in order, under keys that are equal where the entries are the same thing. */
export type Keyed<Entry> = Record<Version, Map<string, Entry>>;

export function identify<Entry>(lists: Versions<Entry[]>, match: Match<Entry>): Keyed<Entry> {
  const pair = (left: Entry[], right: Entry[], related: boolean): Map<number, number> => {
    const pairing = new Pairing(left, right);
    match(pairing, related);
    return pairing.leftOf;
  };
  const { base = [] } = lists;
  const [ours, theirs] = (['ours', 'theirs'] as const).map((side) => {
    const origins = pair(base, lists[side], true);
    const all = lists[side].map((entry, index) => ({
      entry,
      key: origins.has(index) ? `base ${origins.get(index)}` : `${side} ${index}`,
    }));
    return { all, added: all.filter((_, index) => !origins.has(index)) };
  });
  const entriesOf = (side: typeof ours): Entry[] => side!.added.map(({ entry }) => entry);
  for (const [right, left] of pair(entriesOf(ours), entriesOf(theirs), lists.base === undefined))
    theirs!.added[right]!.key = ours!.added[left]!.key;

  const byKey = (side: typeof ours): Map<string, Entry> =>
    new Map(side!.all.map(({ key, entry }) => [key, entry]));
  return {
    base: new Map(base.map((entry, index) => [`base ${index}`, entry])),
    ours: byKey(ours),
    theirs: byKey(theirs),
  };
}

/** For entries that may have no id: the same id, else the same content, else what each of `clues` gives. */
export function matchByContent<Entry>(
  clues: Clue<Entry>[],
  idOf: (entry: Entry) => unknown = () => undefined,
): Match<Entry> {
  const mayBeSame = (a: Entry, b: Entry): boolean => idOf(a) === undefined || idOf(b) === undefined;
  return (pairing, related) => {
    pairing.by(idOf);
    // Use the neighbours to distinguish identical entries.
    pairing.by((entry, index, list) => [list[index - 1], entry, list[index + 1]], mayBeSame);
    pairing.by((entry, index, list) => [list[index - 1], entry], mayBeSame);
    pairing.by((entry, index, list) => [entry, list[index + 1]], mayBeSame);
    pairing.by((entry) => entry, mayBeSame);
    if (related) for (const clue of clues) pairing.by(clue, mayBeSame);
  };
}
