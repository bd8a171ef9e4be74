import { BIRD_KINDS, PIG_SIZES, type CastGroup } from './built-in-cast.ts';
import type { ArtworkFile } from './generated/documents.ts';
import { isJsonObject, ownValue, type Json, type JsonObject } from './json.ts';
import type { MediaKind } from './media.ts';

/** A place for one value in artwork.json: the key `name` of the object `group`, or `group` itself. */
export interface Slot {
  group: Exclude<keyof ArtworkFile, 'version' | 'extra'>;
  name?: string;
}

/** The objects of artwork.json whose keys are names from tuning.json. */
export const CAST_TABLES = {
  birds: { cast: 'birds', kind: 'images' },
  pigs: { cast: 'pigs', kind: 'images' },
  materials: { cast: 'materials', kind: 'images' },
  hurt_pigs: { cast: 'pigs', kind: 'images' },
  drops: { cast: 'birds', kind: 'images' },
  hit_sounds: { cast: 'materials', kind: 'sounds' },
  break_sounds: { cast: 'materials', kind: 'sounds' },
  hurt_sounds: { cast: 'pigs', kind: 'sounds' },
  destroyed_sounds: { cast: 'pigs', kind: 'sounds' },
  launch_sounds: { cast: 'birds', kind: 'sounds' },
  ability_sounds: { cast: 'birds', kind: 'sounds' },
} as const satisfies Partial<Record<Slot['group'], { cast: CastGroup; kind: MediaKind }>>;

export type CastTable = keyof typeof CAST_TABLES;

export const CAST_TABLE_NAMES = Object.keys(CAST_TABLES) as CastTable[];

export function isCastTable(group: string): group is CastTable {
  return Object.hasOwn(CAST_TABLES, group);
}

export type SoundEvent = Exclude<keyof NonNullable<ArtworkFile['sounds']>, 'extra'>;

/** What each event is called in the editor, in the order of the Sound page. */
export const SOUND_EVENT_NAMES: Record<SoundEvent, string> = {
  button: 'Button',
  level_start: 'Level starts',
  stretch: 'Pulling back',
  launch: 'Launch',
  ability: 'Ability',
  hit: 'Hit',
  break: 'Block breaks',
  hurt: 'Target hurt',
  destroyed: 'Target destroyed',
  blast: 'Explosion',
  splash: 'Splash',
  snap: 'Joint breaks',
  cut: 'Rope cut',
  landing: 'Stickman lands',
  knocked_down: 'Stickman falls',
  collect: 'Collected',
  goal_progress: 'Goal progress',
  goal_met: 'Goal met',
  order: 'Order given',
  points: 'Rule gives points',
  message: 'Message shown',
  star: 'Star earned',
  win: 'Level won',
  lose: 'Level lost',
};

export const SOUND_EVENTS = Object.keys(SOUND_EVENT_NAMES) as SoundEvent[];

/** The slots that name a file, other than those of the cast. */
export const FIXED_SLOTS: Record<MediaKind, Slot[]> = {
  images: [
    { group: 'backdrop', name: 'image' },
    { group: 'launcher', name: 'image' },
    { group: 'terrain', name: 'fill' },
    { group: 'terrain', name: 'top' },
    { group: 'stickman', name: 'head' },
    { group: 'stickman', name: 'body' },
    { group: 'logo' },
    { group: 'icon' },
  ],
  sounds: [...SOUND_EVENTS.map((name): Slot => ({ group: 'sounds', name })), { group: 'music' }],
  fonts: [{ group: 'font', name: 'file' }],
};

/** The keys that hold a colour, a number or a choice. */
export const SETTINGS = {
  launcher: ['rest_x', 'rest_y', 'in_front', 'bands', 'band_colour'],
  terrain: ['fill_colour', 'top_colour', 'bare'],
  stickman: ['limb_colour'],
  colours: ['panel', 'text', 'accent', 'background'],
  font: ['system'],
  volume: ['effects', 'music'],
} as const satisfies { [Group in Slot['group']]?: (keyof NonNullable<ArtworkFile[Group]>)[] };

export type Setting = {
  [Group in keyof typeof SETTINGS]: { group: Group; name: (typeof SETTINGS)[Group][number] };
}[keyof typeof SETTINGS];

export function keysOf({ group, name }: Slot): string[] {
  return name === undefined ? [group] : [group, name];
}

function groupIn(choices: ArtworkFile, group: Slot['group']): JsonObject {
  const value = choices[group];
  return isJsonObject(value) ? value : {};
}

/** The path or the colour in a slot. */
export function textIn(choices: ArtworkFile, { group, name }: Slot): string | undefined {
  const value = name === undefined ? choices[group] : ownValue(groupIn(choices, group), name);
  return typeof value === 'string' ? value : undefined;
}

/** The order in which version 1.0 writes the built-in names. */
const BUILT_IN_ORDER: Record<CastGroup, string[]> = {
  birds: BIRD_KINDS,
  pigs: PIG_SIZES,
  materials: ['none', 'wood', 'rubber', 'cardboard', 'metal', 'stone', 'ice'],
};

/** The names in a table, the built-in ones first. */
export function namesIn(choices: ArtworkFile, group: CastTable): string[] {
  const table = groupIn(choices, group);
  const names = new Set([...BUILT_IN_ORDER[CAST_TABLES[group].cast], ...Object.keys(table)]);
  return [...names].filter((name) => ownValue(table, name) !== undefined);
}

/** Undefined for an object with nothing in it, which is then left out of its file. */
export function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.values(value).some((item) => item !== undefined) ? value : undefined;
}

/** With no value, the slot is emptied. */
export function withValueIn(choices: ArtworkFile, { group, name }: Slot, value?: Json): ArtworkFile {
  if (name === undefined) return { ...choices, [group]: value };
  const table = { ...groupIn(choices, group), [name]: value };
  const names = isCastTable(group) ? namesIn({ [group]: table }, group) : Object.keys(table);
  return { ...choices, [group]: unlessEmpty(Object.fromEntries(names.map((key) => [key, table[key]]))) };
}

/** Moves the images and sounds of an entry of the cast to its new id or, with null, drops them. */
export function withEntryRenamed(
  choices: ArtworkFile,
  cast: CastGroup,
  from: string,
  to: string | null,
): ArtworkFile {
  return CAST_TABLE_NAMES.filter((group) => CAST_TABLES[group].cast === cast).reduce((file, group) => {
    const path = textIn(file, { group, name: from });
    if (path === undefined) return file;
    const without = withValueIn(file, { group, name: from });
    return to === null ? without : withValueIn(without, { group, name: to }, path);
  }, choices);
}
