export type Side = 'ours' | 'theirs';
export type Version = Side | 'base';

export const SIDES: Side[] = ['ours', 'theirs'];

export function otherSide(side: Side): Side {
  return side === 'ours' ? 'theirs' : 'ours';
}

export interface Versions<Value> {
  /** The common ancestor. Without it, what only one side has counts as added, and any difference is asked about. */
  base: Value | undefined;
  ours: Value;
  theirs: Value;
}

export function eachVersion<Value>(make: (version: Version) => Value): Record<Version, Value> {
  return { base: make('base'), ours: make('ours'), theirs: make('theirs') };
}

export function mapVersions<From, To>(
  { base, ours, theirs }: Versions<From>,
  change: (value: From, version: Version) => To,
): Versions<To> {
  return {
    base: base === undefined ? undefined : change(base, 'base'),
    ours: change(ours, 'ours'),
    theirs: change(theirs, 'theirs'),
  };
}

/** One thing that both sides changed, each in its own way, in a designer's words. */
export interface Conflict extends Record<Side, string> {
  /** Names this conflict among the choices. */
  key: string;
  /** Such as `["Left post", "Position"]`. */
  place: string[];
  /** The ids of the level's objects that it is about, where a picture of them would show the difference. */
  objects?: string[];
}

/** An answer for each conflict by its key, or one version for them all. A conflict with no answer takes our side. */
export type Choices = Record<string, Side> | Version;

export interface Merged<Document> {
  merged: Document;
  conflicts: Conflict[];
}
