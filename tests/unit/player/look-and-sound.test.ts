import fc from 'fast-check';
import { expect, test } from 'vitest';
import schema from '../../../schemas/artwork.schema.json' with { type: 'json' };
import { fileOf, notesOf } from '../../../src-renderer/audio/sounds.ts';
import { Saves } from '../../../src-renderer/player/progress/saves.ts';
import { soundsOf } from '../../../src-renderer/player/sound/event-sounds.ts';
import { contrast } from '../../../src-shared/math/colour.ts';
import { menuColours } from '../../../src-shared/model/menu-colours.ts';
import { ARTWORK_KEYS_OF_1_1 } from '../../../src-shared/model/migrations.ts';
import { inheritedAddress, NO_ARTWORK, type Artwork } from '../../../src-shared/model/pack-artwork.ts';
import type { ArtworkFile, TuningOverrides } from '../../../src-shared/model/scene.ts';
import { entryOf } from '../../../src-shared/model/tuning.ts';
import type { Happening } from '../../../src-shared/sim/events.ts';

const TUNING: TuningOverrides = {
  materials: { bone: { like: 'stone' }, skull: { like: 'bone', colour: '#ffffff' } },
  pigs: {
    twin: { like: 'small' },
    slime: { like: 'twin', colour: '#00ff00' },
    ooze: { like: 'slime' },
    idol: { like: 'small', prop: 'idol.prop' },
  },
};

/** The files `a` and `b` are whole, and any other is broken. */
function artworkOf(choices: ArtworkFile): Artwork {
  const addresses = { a: '/a', b: '/b' };
  return { ...NO_ARTWORK, choices, images: addresses, sounds: addresses };
}

test('an image is inherited until an entry has a colour or a prop of its own', () => {
  const shown = (pigs: Record<string, string>) =>
    ['twin', 'slime', 'ooze', 'idol'].map((id) =>
      inheritedAddress(artworkOf({ pigs }), 'pigs', entryOf(TUNING, 'pigs', id).looksLike),
    );
  expect(shown({ small: 'a' })).toEqual(['/a', undefined, undefined, undefined]);
  expect(shown({ small: 'a', twin: 'broken', slime: 'b', idol: 'b' })).toEqual(['/a', '/b', '/b', '/b']);
});

test('a sound is the entry’s, then that of what it is like, then the event’s, then built in', () => {
  const sound = { event: 'hit', of: entryOf(TUNING, 'materials', 'skull') } as const;
  expect(fileOf(artworkOf({ hit_sounds: { skull: 'broken', bone: 'a', stone: 'b' } }), sound)).toBe('/a');
  expect(fileOf(artworkOf({ hit_sounds: { wood: 'a' }, sounds: { hit: 'b' } }), sound)).toBe('/b');
  expect(fileOf(artworkOf({ break_sounds: { skull: 'a' } }), sound)).toBeUndefined();
  expect(notesOf(NO_ARTWORK, sound)).toMatchObject([{ voice: 'clack' }]);
});

test('only what looks like a pig oinks', () => {
  const voices = (artwork: Artwork) =>
    ['twin', 'ooze', 'idol'].map(
      (id) => notesOf(artwork, { event: 'hurt', of: entryOf(TUNING, 'pigs', id) })[0]!.voice,
    );
  expect(voices(NO_ARTWORK)).toEqual(['oink', 'bump', 'bump']);
  expect(voices(artworkOf({ pigs: { small: 'a' } }))).toEqual(['bump', 'bump', 'bump']);
});

test('goals are heard as they are gained, and not as they slip', () => {
  const heard = (happening: Happening) =>
    soundsOf({ ...happening, tick: 0, id: '' }, () => undefined).map(({ event }) => event);
  const progress = (done: number, gained: boolean) =>
    heard({ type: 'goal_progress', goal: 0, done, needed: 2, gained });
  expect([progress(1, true), progress(2, true), progress(1, false)]).toEqual([
    ['goal_progress'],
    ['goal_met'],
    [],
  ]);
  expect(heard({ type: 'destroyed', by: 'collected', point: [0, 0], points: 0 })).toEqual(['collect']);
});

test('text can be read whatever colours are chosen', () => {
  expect([contrast('#000000', '#ffffff'), contrast('#767676', '#ffffff')]).toEqual([
    expect.closeTo(21),
    expect.closeTo(4.54),
  ]);
  const colour = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  const choices = fc.record(
    { panel: colour, text: colour, accent: colour, background: colour },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(choices, (chosen) => {
      const { text, muted, paper, paperShade, onAccent, accent, accentLight, highlight, ink } =
        menuColours(chosen);
      const ratios = [
        ...[paper, paperShade].flatMap((ground) => [contrast(text, ground), contrast(muted, ground)]),
        ...[accent, accentLight, highlight].map((ground) => contrast(onAccent, ground)),
        contrast('#ffffff', ink),
      ];
      expect(Math.min(...ratios)).toBeGreaterThanOrEqual(4.5);
    }),
    { numRuns: 500 },
  );
  expect(menuColours({ panel: '#20242c', text: '#f0e0c0' })).toMatchObject({
    paper: '#20242c',
    text: '#f0e0c0',
  });
});

test('volumes are stored beside the released keys, which stay as they were', () => {
  const stored = new Map([
    ['topple:muted', 'true'],
    ['topple:volume:effects', 'loud'],
  ]);
  const storage = { getItem: (key: string) => stored.get(key) ?? null, setItem: stored.set.bind(stored) };
  const open = () => new Saves('topple', 'pack', () => storage);
  expect(open().current()).toMatchObject({ muted: true, volume: { effects: 1, music: 1 } });
  open().setVolume('music', 0);
  expect(open().current()).toMatchObject({ muted: true, volume: { effects: 1, music: 0 } });
});

test('every key that 1.0 lacks makes the file 1.1', () => {
  const released = ['version', 'birds', 'pigs', 'materials', 'backdrop'];
  expect([...released, ...ARTWORK_KEYS_OF_1_1].sort()).toEqual(Object.keys(schema.properties).sort());
});
