/** All in rem. */
export interface PaneWish {
  open: boolean;
  /** Null for the pane that takes what the others leave. */
  size: number | null;
  min: number;
  shutSize: number;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Divides the space by weight, giving each pane at least its minimum. The minimums must fit. */
function shareOut(room: number, weights: number[], leasts: number[]): number[] {
  const held = weights.map(() => false);
  for (;;) {
    const free = room - sum(leasts.filter((_, index) => held[index]));
    const scale = free / sum(weights.filter((_, index) => !held[index]));
    const short = weights.findIndex((weight, index) => !held[index] && weight * scale < leasts[index]!);
    if (short < 0) return weights.map((weight, index) => (held[index] ? leasts[index]! : weight * scale));
    held[short] = true;
  }
}

/** Each pane's minimum length when open. In a small window, or with large text, they all shrink in proportion. */
export function leastLengths(panes: PaneWish[], room: number): number[] {
  const spare = Math.max(0, room - sum(panes.map(({ shutSize }) => shutSize)));
  const share = Math.min(1, spare / sum(panes.map(({ min, shutSize }) => min - shutSize)));
  return panes.map(({ min, shutSize }) => shutSize + (min - shutSize) * share);
}

/**
 * Pane lengths that fill the space. If one pane has no size of its own, it takes the rest and the others keep their
 * sizes while they fit. Otherwise the open panes share the space in proportion.
 */
export function paneLengths(panes: PaneWish[], room: number): number[] {
  const leasts = leastLengths(panes, room);
  const lengths = panes.map(({ open, shutSize }, index) => (open ? leasts[index]! : shutSize));
  const sized = [...panes.keys()].filter((index) => panes[index]!.open && panes[index]!.size !== null);
  const wanted = sized.map((index) => Math.max(panes[index]!.size!, leasts[index]!));
  const filler = panes.findIndex(({ size }) => size === null);
  const available = room - sum(lengths.filter((_, index) => !sized.includes(index)));
  const shares = shareOut(
    filler < 0 ? available : Math.min(available, sum(wanted)),
    wanted,
    sized.map((index) => leasts[index]!),
  );
  sized.forEach((index, at) => (lengths[index] = shares[at]!));
  return lengths.with(filler, lengths.at(filler)! + room - sum(lengths));
}
