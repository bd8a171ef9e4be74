import {
  ABILITY_DEFAULTS,
  BUILT_IN_CAST,
  isBuiltIn,
  NO_ABILITY_NUMBERS,
  type BirdValues,
  type BuiltInBird,
  type BuiltInMaterial,
  type CastGroup,
  type MaterialValues,
  type PigValues,
  type Substance,
} from './built-in-cast.ts';
import type { BirdOverrides, PigSize, TuningOverrides } from './generated/documents.ts';
import { ownValue } from './json.ts';

/** What every entry of the cast has beside its physical values. None of it changes a run. */
export interface CastEntry<Base extends string = string> {
  /** Its key in tuning.json, by which scenes and artwork.json name it. */
  id: string;
  name: string;
  hidden: boolean;
  colour: string | null;
  /** Its own id, then that of each entry that it is `like`, down to its `base`. */
  lineage: string[];
  /** The part of `lineage` whose images it may show: it ends at the first entry with a colour or a prop of its own. */
  looksLike: string[];
  /** The built-in entry that it comes from in the end, whose look and sound it falls back to. */
  base: Base;
}

export type MaterialEntry = CastEntry<BuiltInMaterial> & MaterialValues;
export type PigEntry = CastEntry<PigSize> & PigValues;
export type Bird = CastEntry<BuiltInBird> & BirdValues;

/** The built-in entries come first, then the project's own in the order of its file. */
type Table<Entry extends CastEntry> = Record<Entry['base'], Entry> & Record<string, Entry>;

export interface Tuning {
  materials: Table<MaterialEntry>;
  pigs: Table<PigEntry>;
  birds: Table<Bird>;
  launch: { speed: number };
}

export type EntryOf<Group extends CastGroup> = Tuning[Group][string];

type Overrides = Pick<BirdOverrides, 'like' | 'name' | 'hidden' | 'colour'> & { prop?: string };

/** What a new entry with no `like` starts from, and what stands in for a name that is not defined. */
export const USUAL_ENTRIES = { materials: 'wood', pigs: 'medium', birds: 'red' } as const;

export const LAUNCH_SPEED = 1700;

export const NO_TUNING: TuningOverrides = {};

function overridesOf(tuning: TuningOverrides, group: CastGroup, id: string): Overrides | undefined {
  return ownValue<Overrides>(tuning[group] ?? {}, id);
}

export function isDefined(tuning: TuningOverrides, group: CastGroup, id: string): boolean {
  return isBuiltIn(group, id) || overridesOf(tuning, group, id) !== undefined;
}

/** The reader refuses a ring or an unknown `like`. In a draft that has one, the chain just ends there. */
function lineageOf(tuning: TuningOverrides, group: CastGroup, id: string): string[] {
  const lineage = [id];
  for (;;) {
    const last = lineage.at(-1)!;
    const { like } = overridesOf(tuning, group, last) ?? {};
    if (like !== undefined && isDefined(tuning, group, like) && !lineage.includes(like)) lineage.push(like);
    else return isBuiltIn(group, last) ? lineage : [...lineage, USUAL_ENTRIES[group]];
  }
}

function overlay<Values extends object>(values: Values, overrides: object): Values {
  const given = Object.entries(overrides).filter(
    ([key, value]) => Object.hasOwn(values, key) && value !== undefined,
  );
  return { ...values, ...Object.fromEntries(given) };
}

/** Another ability starts from its own numbers, since a bomb's blast would not suit a balloon. */
function overlayBird(values: BirdValues, overrides: BirdOverrides): BirdValues {
  const { ability = values.ability } = overrides;
  const defaults = ABILITY_DEFAULTS[ability];
  const numbers = overlay(ability === values.ability ? overlay(defaults, values) : defaults, overrides);
  return { ...overlay(values, overrides), ...NO_ABILITY_NUMBERS, ...numbers };
}

function usualName(group: CastGroup, id: string): string {
  const title = id.charAt(0).toUpperCase() + id.slice(1).replaceAll('_', ' ');
  return group === 'pigs' && isBuiltIn(group, id) ? `${title} pig` : title;
}

function resolveEntry(tuning: TuningOverrides, group: CastGroup, id: string): CastEntry {
  const lineage = lineageOf(tuning, group, id);
  const base = lineage.at(-1)!;
  const layers = lineage.map((link) => overridesOf(tuning, group, link) ?? {});
  const values = layers.reduceRight<object>(
    (known, layer) => (group === 'birds' ? overlayBird(known as BirdValues, layer) : overlay(known, layer)),
    ownValue<object>(BUILT_IN_CAST[group], base)!,
  );
  const { name = usualName(group, id), hidden = false } = layers[0]!;
  const colour = layers.find((layer) => layer.colour !== undefined)?.colour ?? null;
  const styled = layers.findIndex((layer) => layer.colour !== undefined || layer.prop !== undefined);
  const looksLike = styled < 0 ? lineage : lineage.slice(0, styled + 1);
  return { id, name, hidden, colour, lineage, looksLike, base, ...values };
}

function resolveTable<Group extends CastGroup>(tuning: TuningOverrides, group: Group): Tuning[Group] {
  const ids = new Set([...Object.keys(BUILT_IN_CAST[group]), ...Object.keys(tuning[group] ?? {})]);
  return Object.fromEntries([...ids].map((id) => [id, resolveEntry(tuning, group, id)])) as Tuning[Group];
}

const resolved = new WeakMap<TuningOverrides, Tuning>();

/** Documents are immutable, so each one is resolved once. */
export function resolveTuning(tuning: TuningOverrides): Tuning {
  let known = resolved.get(tuning);
  if (!known) {
    known = {
      materials: resolveTable(tuning, 'materials'),
      pigs: resolveTable(tuning, 'pigs'),
      birds: resolveTable(tuning, 'birds'),
      launch: { speed: tuning.launch?.speed ?? LAUNCH_SPEED },
    };
    resolved.set(tuning, known);
  }
  return known;
}

export const DEFAULT_TUNING = resolveTuning(NO_TUNING);

/** The entry with this id. One that is not defined gets a stand-in, so that its level can be opened and mended. */
export function entryOf<Group extends CastGroup>(
  tuning: TuningOverrides,
  group: Group,
  id: string,
): EntryOf<Group> {
  const entry = ownValue<CastEntry>(resolveTuning(tuning)[group], id) ?? resolveEntry(tuning, group, id);
  return entry as EntryOf<Group>;
}

export function entriesIn<Group extends CastGroup>(tuning: TuningOverrides, group: Group): EntryOf<Group>[] {
  return Object.values<CastEntry>(resolveTuning(tuning)[group]) as EntryOf<Group>[];
}

/** The entries that a designer is offered: those that are not hidden, and any that are `inUse` all the same. */
export function offeredEntries<Group extends CastGroup>(
  tuning: TuningOverrides,
  group: Group,
  inUse: (string | undefined)[] = [],
): EntryOf<Group>[] {
  return entriesIn(tuning, group).filter(({ id, hidden }) => !hidden || inUse.includes(id));
}

/** What a new object gets: `wanted` if it is offered, or else the offered entry that is most like it. */
export function offeredInPlaceOf(
  tuning: TuningOverrides,
  group: CastGroup,
  wanted: string = USUAL_ENTRIES[group],
): string {
  const offered = offeredEntries<CastGroup>(tuning, group);
  const closest =
    offered.find(({ id }) => id === wanted) ??
    offered.find(({ lineage }) => lineage.includes(wanted)) ??
    offered[0];
  return closest?.id ?? USUAL_ENTRIES[group];
}

export function substanceOf(entry: Substance): Substance {
  const { mass, friction, restitution, damage_threshold, hit_points, points } = entry;
  return { mass, friction, restitution, damage_threshold, hit_points, points };
}

/** Whether the project has a cast or a value of its own. */
export function isTuned(tuning: TuningOverrides): boolean {
  return JSON.stringify(resolveTuning(tuning)) !== JSON.stringify(DEFAULT_TUNING);
}
