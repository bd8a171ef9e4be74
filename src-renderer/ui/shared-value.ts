/** The value that all share, or undefined when they differ. */
export function shared<Item, Value>(items: Item[], read: (item: Item) => Value): Value | undefined {
  const values = new Set(items.map(read));
  return values.size === 1 ? [...values][0] : undefined;
}
