import { isJsonObject, ownValue, sameData, type Json, type JsonObject } from './json.ts';
import { mergeOrder } from './merge-order.ts';
import { identify, type Keyed } from './merge-pairing.ts';
import {
  describeChanges,
  describeValue,
  policyOfKey,
  type EntryPolicy,
  type Policy,
} from './merge-policy.ts';
import {
  eachVersion,
  mapVersions,
  otherSide,
  SIDES,
  type Choices,
  type Conflict,
  type Merged,
  type Side,
  type Version,
  type Versions,
} from './merge-versions.ts';

/** Undefined where a version does not have the value. */
type Slot = Json | undefined;

/** Where in the document a value lies. */
export interface Place {
  keys: string[];
  words: string[];
  objects?: string[];
}

export const TOP: Place = { keys: [], words: [] };

export function inside({ keys, words, objects }: Place, key: string, label: string): Place {
  return { keys: [...keys, key], words: label ? [...words, label] : words, objects };
}

/** The keys that say what kind of thing an object is. Objects of different kinds are never merged key by key. */
const KIND_KEYS = ['type', 'do', 'on', 'test'];

function sameKind(...objects: JsonObject[]): boolean {
  return KIND_KEYS.every((key) => objects.every((object) => sameData(object[key], objects[0]![key])));
}

function mergeSets(base: Json[], ours: Json[], theirs: Json[]): Json[] {
  const stays = (item: Json): boolean =>
    !base.includes(item) || (ours.includes(item) && theirs.includes(item));
  return [...new Set([...ours, ...theirs])].filter(stays);
}

/** A three-way merge of plain data, which collects its conflicts. */
export class Merger {
  readonly conflicts: Conflict[] = [];

  constructor(private readonly choices: Choices) {}

  ask({ keys, words, objects }: Place, describe: (side: Side) => string): Version {
    const key = JSON.stringify(keys);
    const [ours, theirs] = [describe('ours'), describe('theirs')];
    this.conflicts.push({ key, place: words, ours, theirs, ...(objects && { objects }) });
    return typeof this.choices === 'string' ? this.choices : (this.choices[key] ?? 'ours');
  }

  value(slots: Versions<Slot>, policy: Policy, place: Place): Slot {
    const { base, ours, theirs } = slots;
    if (sameData(ours, theirs) || sameData(base, theirs)) return ours;
    if (sameData(base, ours)) return theirs;
    if (policy.manner === 'either') return ours ?? theirs;

    if (policy.manner === 'sparse' && policy.entries) {
      const lists = eachVersion((version) => (slots[version] ?? []) as JsonObject[]);
      const merged = this.list(lists, policy.entries, place);
      return merged.length > 0 ? merged : undefined;
    }
    if (
      policy.manner === 'sparse' &&
      [ours, theirs].every((slot) => slot === undefined || isJsonObject(slot))
    ) {
      const objects = eachVersion((version) => (isJsonObject(slots[version]) ? slots[version] : {}));
      const merged = this.keys(objects, policy, place);
      return Object.keys(merged).length > 0 ? merged : undefined;
    }
    if (policy.manner !== 'whole' && isJsonObject(ours) && isJsonObject(theirs) && sameKind(ours, theirs))
      return this.keys({ base: isJsonObject(base) ? base : undefined, ours, theirs }, policy, place);
    if (policy.manner === 'set') {
      const [was = [], mine = [], other = []] = [base, ours, theirs] as (Json[] | undefined)[];
      return mergeSets(was, mine, other);
    }
    // With no ancestor, nothing says which entries of a list are new.
    if (policy.entries && [base, ours, theirs].every(Array.isArray))
      return this.list(slots as Versions<JsonObject[]>, policy.entries, place);

    const asked = policy.unseen ? { ...place, objects: undefined } : place;
    const describe = (side: Side): string => describeValue(slots[side], policy, side, slots[otherSide(side)]);
    return slots[this.ask(asked, describe)];
  }

  keys(objects: Versions<JsonObject>, policy: Policy, place: Place): JsonObject {
    const entries = Object.keys({ ...objects.ours, ...objects.theirs }).flatMap((key) => {
      const inner = policyOfKey(policy, key);
      const slots = mapVersions(objects, (object) => ownValue(object, key));
      const value = this.value(slots, inner, inside(place, key, inner.label));
      return value === undefined ? [] : [[key, value] as const];
    });
    return Object.fromEntries(entries);
  }

  list(lists: Versions<JsonObject[]>, policy: EntryPolicy, place: Place): JsonObject[] {
    const keyed = identify(lists, policy.match);
    const merged = this.entries(keyed, policy, place);
    const orders = mapVersions(lists, (_, version) => [...keyed[version].keys()]);
    return this.order(orders, keyed, policy, place)
      .filter((key) => merged.has(key))
      .map((key) => merged.get(key)!);
  }

  /** The entries that the merge keeps, by key. */
  entries(keyed: Keyed<JsonObject>, policy: EntryPolicy, place: Place): Map<string, JsonObject> {
    const placeOf = entryPlaces(keyed, policy, place);
    const merged = new Map<string, JsonObject>();
    for (const key of new Set([...keyed.ours.keys(), ...keyed.theirs.keys()])) {
      const slots = eachVersion((version) => keyed[version].get(key));
      const entry = sameData(slots.ours, slots.theirs) ? slots.ours : this.entry(slots, policy, placeOf(key));
      if (entry) merged.set(key, entry);
    }
    return merged;
  }

  order(orders: Versions<string[]>, keyed: Keyed<JsonObject>, policy: EntryPolicy, place: Place): string[] {
    const placeOf = entryPlaces(keyed, policy, place);
    const describe = (key: string, side: Side): string => {
      const previous = orders[side][orders[side].indexOf(key) - 1];
      return previous === undefined ? 'First' : `After ${placeOf(previous).words.at(-1)}`;
    };
    return mergeOrder(orders, (key) =>
      this.ask(inside(placeOf(key), '(order)', policy.order ?? 'Order'), (side) => describe(key, side)),
    );
  }

  private entry(
    slots: Versions<JsonObject | undefined>,
    policy: EntryPolicy,
    place: Place,
  ): JsonObject | undefined {
    const { base, ours, theirs } = slots;
    if (!base || (ours && theirs)) return this.value(slots, policy, place) as JsonObject | undefined;
    const keeper = ours ? 'ours' : 'theirs';
    const kept = slots[keeper]!;
    const [changes, user] = [describeChanges(base, kept, policy, keeper), policy.newUser?.(kept, keeper)];
    if (!changes && user === undefined) return undefined;
    const keeping = changes ? `Kept, with ${changes}` : `Kept, for ${user}`;
    return slots[this.ask(place, (side) => (side === keeper ? keeping : 'Deleted'))];
  }
}

/** Names an entry in a conflict by its name in the ancestor, unless it is new. */
function entryPlaces(keyed: Keyed<JsonObject>, policy: EntryPolicy, place: Place): (key: string) => Place {
  const indices = eachVersion(
    (version) => new Map([...keyed[version].keys()].map((key, index) => [key, index])),
  );
  return (key) => {
    const version = (['base', ...SIDES] as const).find((version) => keyed[version].has(key))!;
    const entry = keyed[version].get(key)!;
    const within = inside(place, key, policy.name(entry, indices[version].get(key)!, version));
    return policy.objectId ? { ...within, objects: [policy.objectId(entry)] } : within;
  };
}

/** Merges two documents key by key, following `policy`. */
export function mergeDocuments<Document extends object>(
  versions: Versions<Document>,
  choices: Choices,
  policy: Policy = {},
): Merged<Document> {
  const merger = new Merger(choices);
  const merged = merger.keys(versions as Versions<JsonObject>, policy, TOP) as Document;
  return { merged, conflicts: merger.conflicts };
}
