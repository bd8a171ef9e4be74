import { CAST_TABLE_NAMES, SETTINGS } from './artwork-slots.ts';
import { isBuiltIn, type CastGroup } from './built-in-cast.ts';
import type { JsonObject } from './json.ts';
import { matchByContent } from './merge-pairing.ts';
import { CORNERS, freeKeys, TEXT, type Policy } from './merge-policy.ts';
import { titleOf } from './naming.ts';

/** Such as "Step 2, shake". */
function numbered(noun: string, kindOf: (entry: JsonObject) => unknown) {
  return (entry: JsonObject, index: number): string =>
    `${noun} ${index + 1} (${String(kindOf(entry)).replaceAll('_', ' ')})`;
}

/** Objects of objects, any of which is left out when it is empty. */
function sparse(label: string, keys: Record<string, Policy> = {}, suffix = ''): Policy {
  return {
    label,
    manner: 'sparse',
    keys: { extra: freeKeys('') },
    otherKeys: (key) => ({ label: titleOf(key) + suffix, manner: 'sparse', keys }),
  };
}

const IMAGE: Policy = {
  show: (path) => (typeof path === 'string' && !path.startsWith('data:') ? path : 'An inlined image'),
};

const SHAPE: Policy = { keys: { points: CORNERS } };

export const BACKDROP: Policy = { manner: 'sparse', keys: { image: IMAGE } };

export const USE_SPOTS: Policy = {
  label: '',
  entries: {
    match: matchByContent([({ name }) => name, ({ position }) => position]),
    name: ({ name }, index) => `Use spot ${typeof name === 'string' ? `“${name}”` : index + 1}`,
    keys: { name: TEXT },
  },
};

export const PROP_POLICY: Policy = {
  keys: {
    name: TEXT,
    category: TEXT,
    keywords: { manner: 'set' },
    shape: { ...SHAPE, label: 'Collision shape' },
    image: IMAGE,
    use_spots: USE_SPOTS,
    artwork: {
      entries: {
        match: matchByContent([
          ({ shape, position }) => [shape, position],
          ({ shape, fill }) => [shape, fill],
          ({ position, fill }) => [position, fill],
          ({ shape }) => shape,
        ]),
        name: numbered('Layer', ({ shape }) => (shape as JsonObject)['type']),
        keys: { shape: SHAPE, stroke: { label: 'Line' }, stroke_width: { label: 'Line width' } },
      },
    },
  },
};

const ENTRY_KEYS = { name: TEXT, restitution: { label: 'Bounce' }, points: { label: 'Score' } };

/** An entry of the project's own is not sparse: if one side deletes it and the other changes it, that is a conflict. */
function castTable(group: CastGroup, suffix = ''): Policy {
  return {
    label: '',
    manner: 'sparse',
    otherKeys: (id) =>
      isBuiltIn(group, id)
        ? { label: titleOf(id) + suffix, manner: 'sparse', keys: ENTRY_KEYS }
        : { keys: ENTRY_KEYS },
  };
}

export const TUNING_POLICY: Policy = {
  keys: {
    materials: castTable('materials'),
    pigs: castTable('pigs', ' pig'),
    birds: castTable('birds'),
    launch: sparse('Launch'),
  },
};

export const ARTWORK_POLICY: Policy = {
  keys: {
    ...Object.fromEntries(CAST_TABLE_NAMES.map((table) => [table, sparse(titleOf(table))])),
    ...Object.fromEntries([...Object.keys(SETTINGS), 'sounds'].map((group) => [group, { manner: 'sparse' }])),
    birds: sparse('Projectiles'),
    pigs: sparse('Targets'),
    hurt_pigs: sparse('Hurt targets'),
    backdrop: BACKDROP,
  },
};

export const WORDS_POLICY: Policy = {
  keys: {
    language: TEXT,
    words: {
      label: '',
      manner: 'sparse',
      otherKeys: (key) => ({ ...TEXT, label: `Text “${key}”`, otherKeys: () => TEXT }),
    },
  },
};

export const RECIPE_POLICY: Policy = {
  keys: {
    channel: TEXT,
    steps: {
      label: '',
      entries: {
        match: matchByContent([({ type, at }) => [type, at], ({ type }) => type]),
        name: numbered('Step', ({ type }) => type),
        keys: { at: { label: 'Start' } },
      },
    },
  },
};

export const FEEL_POLICY: Policy = {
  keys: { events: { otherKeys: () => TEXT }, channels: { otherKeys: (label) => ({ label }) } },
};
