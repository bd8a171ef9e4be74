import type { CastTable, SoundEvent } from '../../src-shared/model/artwork-slots.ts';
import type { BuiltInMaterial } from '../../src-shared/model/built-in-cast.ts';
import { ownValue } from '../../src-shared/model/json.ts';
import {
  addressIn,
  hasOwnLook,
  inheritedAddress,
  type Artwork,
} from '../../src-shared/model/pack-artwork.ts';
import type { CastEntry } from '../../src-shared/model/tuning.ts';
import type { VoiceName } from './voices.ts';

/** Something to be heard. Whether that is a project's file or a built-in voice is settled when it is played. */
export interface Sound {
  event: SoundEvent;
  /** The material, target or projectile that it happens to. */
  of?: CastEntry;
  volume?: number;
  semitones?: number;
  /** Seconds from now. */
  after?: number;
}

export interface Note {
  voice: VoiceName;
  semitones: number;
  /** Seconds after the sound begins. */
  after: number;
}

interface EventSound {
  /** What is built in. */
  notes: Note[];
  /** Where artwork.json has this sound for each entry of the cast. */
  table?: CastTable;
  /** It comes in runs, so a project's file changes pitch too. Any other file is played as it was recorded. */
  repeats?: true;
}

const NOTE_SECONDS = 0.12;

function tune(voice: VoiceName, ...pitches: number[]): Note[] {
  return pitches.map((semitones, place) => ({ voice, semitones, after: place * NOTE_SECONDS }));
}

const once = (voice: VoiceName): Note[] => tune(voice, 0);

export const EVENT_SOUNDS: Record<SoundEvent, EventSound> = {
  button: { notes: once('click') },
  level_start: { notes: [] },
  stretch: { notes: once('stretch'), repeats: true },
  launch: { notes: once('launch'), table: 'launch_sounds' },
  ability: { notes: once('ability'), table: 'ability_sounds' },
  hit: { notes: once('thud'), table: 'hit_sounds', repeats: true },
  break: { notes: once('splinter'), table: 'break_sounds', repeats: true },
  hurt: { notes: once('bump'), table: 'hurt_sounds' },
  destroyed: { notes: once('pop'), table: 'destroyed_sounds' },
  blast: { notes: once('blast') },
  splash: { notes: once('splash'), repeats: true },
  snap: { notes: once('snap') },
  cut: { notes: once('snip') },
  landing: { notes: once('thud'), repeats: true },
  knocked_down: { notes: [] },
  collect: { notes: tune('chime', 7) },
  goal_progress: { notes: tune('note', 4) },
  goal_met: { notes: tune('note', 7, 12) },
  order: { notes: once('click') },
  points: { notes: tune('clink', -5) },
  message: { notes: [] },
  star: { notes: once('chime'), repeats: true },
  win: { notes: tune('note', 0, 7, 4, 9, 12) },
  lose: { notes: tune('note', -5, -8, -10, -15) },
};

const MATERIAL_VOICES: Record<BuiltInMaterial, { hit: VoiceName; break: VoiceName }> = {
  wood: { hit: 'knock', break: 'splinter' },
  stone: { hit: 'clack', break: 'crumble' },
  ice: { hit: 'clink', break: 'shatter' },
  metal: { hit: 'clang', break: 'clang' },
  rubber: { hit: 'boing', break: 'pop' },
  cardboard: { hit: 'thud', break: 'splinter' },
  none: { hit: 'knock', break: 'splinter' },
};

/** The address of the project's file: that of the entry or of what it is like, or else the event's. */
export function fileOf(artwork: Artwork, { event, of }: Sound): string | undefined {
  const { table } = EVENT_SOUNDS[event];
  const own = table && of && inheritedAddress(artwork, table, of.lineage);
  return own ?? addressIn(artwork, 'sounds', { group: 'sounds', name: event });
}

/** The built-in sound. Only what looks like a pig oinks. */
export function notesOf(artwork: Artwork, { event, of }: Sound): Note[] {
  if (of && (event === 'hit' || event === 'break')) return once(ownValue(MATERIAL_VOICES, of.base)![event]);
  if (of && event === 'hurt' && !hasOwnLook(artwork, 'pigs', of)) return once('oink');
  return EVENT_SOUNDS[event].notes;
}
