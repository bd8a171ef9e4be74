import { distance } from 'fastest-levenshtein';

/** The known name that `typed` is most likely a slip for. */
export function nearMiss(typed: string, known: Iterable<string>): string | undefined {
  const plain = typed.toLowerCase();
  const slips = (name: string): number => distance(plain, name.toLowerCase());
  return [...known]
    .filter((name) => slips(name) <= (name.length > 5 ? 2 : name.length > 2 ? 1 : 0))
    .sort((a, b) => slips(a) - slips(b))[0];
}

/** A sentence to end a message with. */
export function suggestion(typed: string, known: Iterable<string>): string | undefined {
  const meant = nearMiss(typed, known);
  return meant === undefined ? undefined : `Did you mean ${JSON.stringify(meant)}?`;
}
