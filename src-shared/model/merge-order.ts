import { SIDES, type Side, type Version, type Versions } from './merge-versions.ts';

/** The longest increasing subsequence, found by patience sorting. */
export function longestRising(values: number[]): number[] {
  const tops: number[] = [];
  const previous: (number | undefined)[] = [];
  values.forEach((value, index) => {
    let [low, high] = [0, tops.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (values[tops[middle]!]! < value) low = middle + 1;
      else high = middle;
    }
    previous[index] = tops[low - 1];
    tops[low] = index;
  });
  const run: number[] = [];
  for (let index = tops.at(-1); index !== undefined; index = previous[index]) run.push(values[index]!);
  return run.reverse();
}

function placesIn(keys: string[]): Map<string, number> {
  return new Map(keys.map((key, index) => [key, index]));
}

/**
 * The smallest sets of moved entries that explain an order. There are two, since either of a swapped pair may have
 * moved.
 */
function readingsOf(order: string[], basePlaces: Map<string, number>): Set<string>[] {
  const places = order.map((key) => basePlaces.get(key)!);
  const mirrored = longestRising(places.map((place) => -place).reverse()).map((place) => -place);
  return [longestRising(places), mirrored].map((run) => {
    const stayed = new Set(run);
    return new Set(order.filter((key) => !stayed.has(basePlaces.get(key)!)));
  });
}

/**
 * Merges the order of both sides' keys. A moved or added key follows the unmoved entry that it follows on its own side.
 * `ask` is called for an entry that both sides moved to different places.
 */
export function mergeOrder(lists: Versions<string[]>, ask: (key: string) => Version): string[] {
  const places = { ours: placesIn(lists.ours), theirs: placesIn(lists.theirs) };
  const base = (lists.base ?? lists.ours).filter((key) => places.ours.has(key) && places.theirs.has(key));
  const basePlaces = placesIn(base);
  const [ours, theirs] = SIDES.map((side) => lists[side].filter((key) => basePlaces.has(key))) as [
    string[],
    string[],
  ];

  const arrange = (moved: Record<Side, Set<string>>, answers: Map<string, Version>): string[] => {
    const placer = (key: string): Version => {
      if (!basePlaces.has(key)) return places.ours.has(key) ? 'ours' : 'theirs';
      return answers.get(key) ?? SIDES.find((side) => moved[side].has(key)) ?? 'base';
    };
    const unmoved = base.filter((key) => placer(key) === 'base');
    const followers = new Map<string | null, string[]>([null, ...unmoved].map((key) => [key, []]));
    for (const side of SIDES) {
      let previous: string | null = null;
      for (const key of lists[side]) {
        if (followers.has(key)) previous = key;
        else if (placer(key) === side) followers.get(previous)!.push(key);
      }
    }
    return [...followers].flatMap(([key, after]) => (key === null ? after : [key, ...after]));
  };

  /** Counts the neighbouring pairs that a side reversed but that `order` puts back in their original order. */
  const undone = (order: string[]): number => {
    const merged = placesIn(order);
    const isUndone = (key: string, index: number, side: string[]): boolean => {
      const next = side[index + 1] ?? key;
      return basePlaces.get(key)! > basePlaces.get(next)! && merged.get(key)! > merged.get(next)!;
    };
    return ours.filter(isUndone).length + theirs.filter(isUndone).length;
  };

  const [ourPlaces, theirPlaces] = [placesIn(ours), placesIn(theirs)];
  const landsApart = (key: string): boolean =>
    ours[ourPlaces.get(key)! - 1] !== theirs[theirPlaces.get(key)! - 1];
  const theirReadings = readingsOf(theirs, basePlaces);
  const [best] = readingsOf(ours, basePlaces)
    .flatMap((reading) => theirReadings.map((other) => ({ ours: reading, theirs: other })))
    .map((moved) => ({
      moved,
      contested: [...moved.ours].filter((key) => moved.theirs.has(key) && landsApart(key)),
      undone: undone(arrange(moved, new Map())),
    }))
    .sort((a, b) => a.contested.length - b.contested.length || a.undone - b.undone);
  return arrange(best!.moved, new Map(best!.contested.map((key) => [key, ask(key)])));
}
