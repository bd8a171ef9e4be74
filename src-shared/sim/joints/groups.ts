/** The sets of things that these links connect. Each is in breadth-first order from its first mention. */
export function groupsOf<T>(links: Iterable<readonly [T, T]>): T[][] {
  const neighbours = new Map<T, T[]>();
  const note = (from: T, to: T): void => {
    const known = neighbours.get(from);
    if (known) known.push(to);
    else neighbours.set(from, [to]);
  };
  for (const [a, b] of links) {
    note(a, b);
    note(b, a);
  }
  const seen = new Set<T>();
  const groups: T[][] = [];
  for (const first of neighbours.keys()) {
    if (seen.has(first)) continue;
    const group = [first];
    seen.add(first);
    for (const member of group) {
      for (const next of neighbours.get(member)!) {
        if (!seen.has(next)) group.push(next);
        seen.add(next);
      }
    }
    groups.push(group);
  }
  return groups;
}
