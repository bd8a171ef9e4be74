import { isJsonObject, ownValue, sameData, type Json, type JsonObject } from './json.ts';
import type { Match } from './merge-pairing.ts';
import type { Version } from './merge-versions.ts';
import { titleOf } from './naming.ts';

/** How one part of a document is merged, and how a question about it is worded. With none, objects go key by key. */
export interface Policy {
  /** What the designer calls it. By default its key, as words; empty to leave it out of a question's title. */
  label?: string;
  /**
   * - `whole`: one value, though it has parts.
   * - `sparse`: an object, or a list with `entries`, that is left out when it is empty.
   * - `set`: a list in which only membership counts.
   * - `either`: not worth a question.
   */
  manner?: 'whole' | 'sparse' | 'set' | 'either';
  keys?: Record<string, Policy>;
  otherKeys?: (key: string) => Policy;
  /** For a list that is merged entry by entry. Any other is one value. */
  entries?: EntryPolicy;
  /** `other` is what it is compared with. */
  show?: (value: Json, version: Version, other: Json | undefined) => string;
  /** True if the value is not visible in a picture of the object. */
  unseen?: boolean;
}

export interface EntryPolicy extends Policy {
  match: Match<JsonObject>;
  name: (entry: JsonObject, index: number, version: Version) => string;
  /** What its place in the list is called. */
  order?: string;
  /** For the objects of a level. */
  objectId?: (entry: JsonObject) => string;
  /** Names anything that newly depends on the entry in this version. Deleting the entry is then a conflict. */
  newUser?: (entry: JsonObject, version: Version) => string | undefined;
}

/** Characters. */
const LONGEST_VALUE = 400;

function clipped(text: string): string {
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** What someone typed, shown as it is. */
export const TEXT: Policy = {
  unseen: true,
  show: (value) => (typeof value === 'string' ? `“${value}”` : JSON.stringify(value)),
};

/** The designer's own keys, or ones that this version does not know. */
export function freeKeys(label: string): Policy {
  return { ...TEXT, label, manner: 'sparse', otherKeys: freeKeys };
}

export function policyOfKey({ keys = {}, otherKeys }: Policy, key: string): Policy & { label: string } {
  const policy = ownValue(keys, key) ?? otherKeys?.(key) ?? (key === 'extra' ? freeKeys('') : {});
  return { label: titleOf(key), ...policy };
}

export function describeValue(
  value: Json | undefined,
  policy: Policy,
  version: Version,
  other?: Json,
): string {
  if (value === undefined) return 'Not set';
  if (value === null) return 'None';
  if (policy.show) return clipped(policy.show(value, version, other));
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return /^[a-z_]+$/.test(value) ? titleOf(value) : clipped(value);
  if (isJsonObject(value)) return describeChanges(undefined, value, policy, version) || 'None';
  const items = value.map((item) => describeValue(item, policy.entries ?? {}, version));
  return clipped(items.join(value.some(isJsonObject) ? ' · ' : ', ')) || 'None';
}

/** Such as "Position: 700, 950; Material: Ice". */
export function describeChanges(
  before: JsonObject | undefined,
  after: JsonObject,
  policy: Policy,
  version: Version,
): string {
  const changes = Object.keys({ ...before, ...after }).flatMap((key) => {
    const [was, now] = [before && ownValue(before, key), ownValue(after, key)];
    const inner = policyOfKey(policy, key);
    if (sameData(was, now) || inner.manner === 'either') return [];
    const text =
      !inner.show && isJsonObject(was) && isJsonObject(now)
        ? describeChanges(was, now, inner, version)
        : describeValue(now, inner, version, was);
    return inner.label ? `${inner.label}: ${text}` : text;
  });
  return clipped(changes.join('; '));
}

/**
 * An outline merges as one value, since mixing two sides' corners could make it cross itself. A conflict lists the
 * corners that differ.
 */
export const CORNERS: Policy = {
  label: 'Outline',
  show(value, _version, other) {
    const corners = value as number[][];
    const shared = new Set((Array.isArray(other) ? other : []).map((corner) => JSON.stringify(corner)));
    const own = corners.filter((corner) => !shared.has(JSON.stringify(corner)));
    const listed = own.map((corner) => `(${corner.join(', ')})`).join(' ');
    return `${corners.length} corners${listed && `, with ${listed}`}`;
  },
};

/** The merge works on plain JSON. The cast is safe because each policy is given only its own part of a scene. */
export const typed = <Part>(value: Json): Part => value as Part;
