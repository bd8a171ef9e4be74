import { CAST_TABLE_NAMES, SETTINGS } from './artwork-slots.ts';
import { CAST_GROUPS, isBuiltIn, type CastGroup } from './built-in-cast.ts';
import { isJsonObject, type Json, type JsonObject } from './json.ts';
import { DEFINITIONS } from './objects/index.ts';
import { DRIVE_EFFECTS } from './rules.ts';
import { COLLISION_LAYERS } from './scene.ts';

/** Migrations see unvalidated data, so each must ignore what it does not expect. */
export interface Migration {
  from: string;
  to: string;
  apply: (document: JsonObject) => JsonObject;
}

/**
 * A version that only adds keys. A document that uses none of them is written in the older version, so that an older
 * Topple can still read it.
 */
export interface Extension {
  version: string;
  isUsedBy: (document: JsonObject) => boolean;
}

export interface VersionHistory {
  /** The version that migrations lead to, and that every document has in memory. */
  current: string;
  migrations: Migration[];
  /** Oldest first. One version may have several. */
  extensions?: Extension[];
}

function addToProps(defaults: () => JsonObject): Migration['apply'] {
  const fill = (object: Json): Json =>
    isJsonObject(object) && object['type'] === 'prop' ? { ...defaults(), ...object } : object;
  return (scene) =>
    Array.isArray(scene['objects']) ? { ...scene, objects: scene['objects'].map(fill) } : scene;
}

const addRoles = addToProps(() => ({ roles: { motion: 'moving', collides_with: [...COLLISION_LAYERS] } }));
const addDepth = addToProps(() => ({ depth: 'behind' }));
const addUseSpots = addToProps(() => ({ use_spots: [] }));
const addWobble = addToProps(() => ({ wobble_on_impact: false }));

/** The types that a reader of 1.4 knows. It would keep any other as a placeholder, and so play the level wrongly. */
const TYPES_OF_1_4 = ['terrain', 'prop', 'pig', 'slingshot', 'stickman', 'area', 'group', 'placeholder'];

function hasNewerType({ objects }: JsonObject): boolean {
  const newer: Json[] = Object.keys(DEFINITIONS).filter((type) => !TYPES_OF_1_4.includes(type));
  return (
    Array.isArray(objects) &&
    objects.some((object) => isJsonObject(object) && newer.includes(object['type']!))
  );
}

/** By type, the keys that a reader of 1.4 would keep and ignore. */
export const KEYS_OF_1_5 = new Map<Json | undefined, string[]>([
  ['prop', ['path', 'spin', 'gravity_scale', 'mass', 'hit_points']],
  ['pig', ['kind', 'gravity_scale', 'mass', 'hit_points']],
  ['stickman', ['takes_orders']],
  ['area', ['force', 'water', 'starts_off']],
]);

const EFFECTS_OF_1_5: (Json | undefined)[] = ['cut', ...DRIVE_EFFECTS];

/** The effects that count, score and speak. An older Topple refuses them, so no older file has one. */
const SCORING_EFFECTS: (Json | undefined)[] = ['add', 'set', 'points', 'message'];

const objectsIn = (list: Json | undefined): JsonObject[] =>
  Array.isArray(list) ? list.filter(isJsonObject) : [];

function hasNewerKey({ objects }: JsonObject): boolean {
  return objectsIn(objects).some((object) =>
    KEYS_OF_1_5.get(object['type'])?.some((key) => object[key] !== undefined),
  );
}

function hasNewerRule({ rules }: JsonObject): boolean {
  return objectsIn(rules).some(
    ({ when, then: effects }) =>
      (isJsonObject(when) && when['on'] === 'joint_broken') ||
      objectsIn(effects).some((effect) => EFFECTS_OF_1_5.includes(effect['do'])),
  );
}

/** Whether a rule waits for a counter or changes one, gives points or shows a message. */
export function hasScoringRule({ rules }: JsonObject): boolean {
  return objectsIn(rules).some(
    ({ when, then: effects }) =>
      (isJsonObject(when) && when['on'] === 'counter') ||
      objectsIn(effects).some((effect) => SCORING_EFFECTS.includes(effect['do'])),
  );
}

function hasAllOrConditions({ rules }: JsonObject): boolean {
  return objectsIn(rules).some(
    ({ when, if: conditions }) =>
      (isJsonObject(when) && when['all'] === true) || objectsIn(conditions).length > 0,
  );
}

const isOwn = (group: CastGroup, id: Json | undefined): boolean =>
  typeof id === 'string' && !isBuiltIn(group, id);

const valuesIn = (table: Json | undefined): JsonObject[] =>
  objectsIn(isJsonObject(table) ? Object.values(table) : []);

const hasOwnMaterial = ({ material }: JsonObject): boolean => isOwn('materials', material);

function hasOwnCast({ objects, assets }: JsonObject): boolean {
  const hasOwnBird = ({ birds }: JsonObject): boolean =>
    Array.isArray(birds) && birds.some((id) => isOwn('birds', id));
  return (
    objectsIn(objects).some(
      (object) =>
        (object['type'] === 'prop' && hasOwnMaterial(object)) ||
        (object['type'] === 'slingshot' && hasOwnBird(object)),
    ) || valuesIn(assets).some(hasOwnMaterial)
  );
}

/** Whether one of the tables of tuning.json or artwork.json has a name that is not built in. */
function namesOwnCast(file: JsonObject): boolean {
  return CAST_GROUPS.some((group) => {
    const table = file[group];
    return isJsonObject(table) && Object.keys(table).some((id) => isOwn(group, id));
  });
}

/** The keys of a material or a pig that a reader of tuning.json 1.0 would keep and ignore. */
const ENTRY_KEYS_OF_1_1 = ['like', 'name', 'hidden', 'breaks', 'colour', 'width', 'prop'];

function hasNewerEntry({ materials, pigs, birds }: JsonObject): boolean {
  const entries = [...valuesIn(materials), ...valuesIn(pigs)];
  return valuesIn(birds).length > 0 || entries.some((entry) => ENTRY_KEYS_OF_1_1.some((key) => key in entry));
}

/** The keys that a reader of artwork.json 1.0 would keep and ignore. */
export const ARTWORK_KEYS_OF_1_1: string[] = [
  ...CAST_TABLE_NAMES.filter((table) => !CAST_GROUPS.some((group) => group === table)),
  ...Object.keys(SETTINGS),
  'logo',
  'icon',
  'sounds',
  'music',
];

export const SCENE_HISTORY: VersionHistory = {
  current: '1.4',
  migrations: [
    { from: '1.0', to: '1.1', apply: addRoles },
    { from: '1.1', to: '1.2', apply: addDepth },
    { from: '1.2', to: '1.3', apply: addUseSpots },
    { from: '1.3', to: '1.4', apply: addWobble },
  ],
  extensions: [
    { version: '1.5', isUsedBy: hasNewerType },
    { version: '1.5', isUsedBy: hasNewerKey },
    { version: '1.5', isUsedBy: hasNewerRule },
    { version: '1.5', isUsedBy: hasScoringRule },
    { version: '1.5', isUsedBy: hasAllOrConditions },
    { version: '1.5', isUsedBy: hasOwnCast },
    { version: '1.5', isUsedBy: ({ proof }) => isJsonObject(proof) && objectsIn(proof['orders']).length > 0 },
    { version: '1.5', isUsedBy: ({ goals }) => objectsIn(goals).length > 0 },
    { version: '1.5', isUsedBy: (scene) => scene['stars_by'] === 'designer' },
  ],
};

export const PROP_HISTORY: VersionHistory = {
  current: '1.0',
  migrations: [],
  extensions: [{ version: '1.1', isUsedBy: hasOwnMaterial }],
};
export const MANIFEST_HISTORY: VersionHistory = {
  current: '1.0',
  migrations: [],
  extensions: [
    { version: '1.1', isUsedBy: ({ episodes }) => objectsIn(episodes).some((one) => 'music' in one) },
  ],
};
export const RECIPE_HISTORY: VersionHistory = {
  current: '1.0',
  migrations: [],
  extensions: [
    { version: '1.1', isUsedBy: ({ steps }) => objectsIn(steps).some((step) => step['kind'] === 'drops') },
  ],
};
export const TUNING_HISTORY: VersionHistory = {
  current: '1.0',
  migrations: [],
  extensions: [
    { version: '1.1', isUsedBy: namesOwnCast },
    { version: '1.1', isUsedBy: hasNewerEntry },
  ],
};
export const ARTWORK_HISTORY: VersionHistory = {
  current: '1.0',
  migrations: [],
  extensions: [
    { version: '1.1', isUsedBy: namesOwnCast },
    { version: '1.1', isUsedBy: (file) => ARTWORK_KEYS_OF_1_1.some((key) => key in file) },
  ],
};

/** Every version that can be read, oldest first. */
export function knownVersions({ migrations, current, extensions = [] }: VersionHistory): string[] {
  return [
    ...new Set([...migrations.map(({ from }) => from), current, ...extensions.map(({ version }) => version)]),
  ];
}

/** The oldest version that has all the keys that a document uses. */
export function versionToWrite(document: JsonObject, { current, extensions = [] }: VersionHistory): string {
  return extensions.findLast(({ isUsedBy }) => isUsedBy(document))?.version ?? current;
}

export function migrate(document: JsonObject, history: VersionHistory): JsonObject {
  if (history.extensions?.some(({ version }) => version === document['version']))
    return { ...document, version: history.current };
  return history.migrations.reduce(
    (current, step) =>
      current['version'] === step.from ? { ...step.apply(current), version: step.to } : current,
    document,
  );
}

/** The unversioned manifest is a bare list of file names. */
export function manifestFromList(files: Json[]): JsonObject {
  const levels = files.map((file) => (isJsonObject(file) ? file : { file }));
  return { version: '1.0', episodes: [{ name: 'Episode 1', levels }] };
}
