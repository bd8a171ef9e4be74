import { isJsonObject, ownValue, sameData, type Json, type JsonObject } from './json.ts';

export type Side = 'ours' | 'theirs';

/** One thing that both sides changed, each in its own way. An absent value was removed. */
export interface Conflict {
  /** Names this conflict among the choices. */
  key: string;
  /** Such as `["post_a", "position"]`. */
  place: string[];
  ours?: Json;
  theirs?: Json;
}

export interface Versions<Value> {
  /** The common ancestor. Without it, what only one side has counts as added, and any difference is asked about. */
  base: Value | undefined;
  ours: Value;
  theirs: Value;
}

type Slot = Json | undefined;

/** Lists that are merged entry by entry, and the key that identifies an entry. Any other list is one value. */
const IDENTITIES: Record<string, string> = { objects: 'stage_object_id', episodes: 'name', levels: 'file' };

/** Null when an entry has no identity, or shares it. */
function byIdentity(
  list: Slot,
  identify: (entry: JsonObject, index: number) => Slot,
): Map<string, Json> | null {
  const entries = new Map<string, Json>();
  for (const [index, entry] of (Array.isArray(list) ? list : []).entries()) {
    const id = isJsonObject(entry) ? identify(entry, index) : undefined;
    if (typeof id !== 'string' || entries.has(id)) return null;
    entries.set(id, entry);
  }
  return entries;
}

/** The order of whichever side reordered, with the other side's additions each after the entry that it followed. */
function mergeOrder(base: string[], ours: string[], theirs: string[]): string[] {
  const [inBase, inOurs] = [new Set(base), new Set(ours)];
  const weReordered = !sameData(
    ours.filter((id) => inBase.has(id)),
    base.filter((id) => inOurs.has(id)),
  );
  const [leading, other] = weReordered ? [ours, theirs] : [theirs, ours];
  const followers = new Map<string | null, string[]>([null, ...leading].map((id) => [id, []]));
  let previous: string | null = null;
  for (const id of other) {
    if (followers.has(id)) previous = id;
    else followers.get(previous)!.push(id);
  }
  return [...followers].flatMap(([id, added]) => (id === null ? added : [id, ...added]));
}

class Merger {
  readonly conflicts: Conflict[] = [];

  constructor(private readonly choices: Record<string, Side>) {}

  merge(base: Slot, ours: Slot, theirs: Slot, place: string[], identity?: string): Slot {
    if (sameData(ours, theirs) || sameData(base, theirs)) return ours;
    if (sameData(base, ours)) return theirs;
    if (isJsonObject(ours) && isJsonObject(theirs) && ours['type'] === theirs['type']) {
      return this.mergeKeys(isJsonObject(base) ? base : {}, ours, theirs, place);
    }
    const merged =
      identity &&
      Array.isArray(ours) &&
      Array.isArray(theirs) &&
      this.mergeEntries(base, ours, theirs, place, identity);
    if (merged) return merged;

    const key = JSON.stringify(place);
    this.conflicts.push({ key, place, ours, theirs });
    return this.choices[key] === 'theirs' ? theirs : ours;
  }

  private mergeKeys(base: JsonObject, ours: JsonObject, theirs: JsonObject, place: string[]): JsonObject {
    const entries = [...new Set([...Object.keys(ours), ...Object.keys(theirs)])].flatMap((key) => {
      const [was, mine, other] = [base, ours, theirs].map((version) => ownValue(version, key));
      const value = this.merge(was, mine, other, [...place, key], ownValue(IDENTITIES, key));
      return value === undefined ? [] : [[key, value] as const];
    });
    return Object.fromEntries(entries);
  }

  private mergeEntries(
    base: Slot,
    ours: Json[],
    theirs: Json[],
    place: string[],
    identity: string,
  ): Json[] | null {
    // A name can change. While both sides have as many episodes as before, an episode is known by its place.
    const byPlace =
      identity === 'name' &&
      Array.isArray(base) &&
      base.length === ours.length &&
      base.length === theirs.length;
    const [was, mine, other] = [base, ours, theirs].map((list) =>
      byIdentity(list, (entry, index) => (byPlace ? String(index + 1) : entry[identity])),
    );
    if (!was || !mine || !other) return null;
    return mergeOrder([...was.keys()], [...mine.keys()], [...other.keys()]).flatMap((id) => {
      const entry = this.merge(was.get(id), mine.get(id), other.get(id), [...place, id]);
      return entry === undefined ? [] : [entry];
    });
  }
}

/** A three-way merge of scenes or manifests, by id. A conflict with no choice takes our side. */
export function mergeDocuments<Document extends object>(
  { base, ours, theirs }: Versions<Document>,
  choices: Record<string, Side>,
): { merged: Document; conflicts: Conflict[] } {
  const merger = new Merger(choices);
  const merged = merger.merge(base as Slot, ours as Slot, theirs as Slot, []) as Document;
  return { merged, conflicts: merger.conflicts };
}
