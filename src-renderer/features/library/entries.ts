import type { Structure } from '../../../src-shared/api/library.ts';
import { compareText } from '../../../src-shared/math/scalar.ts';
import { isBlock } from '../../../src-shared/model/artwork.ts';
import {
  BUILT_IN_PROPS,
  createArea,
  createPig,
  createProp,
  createSlingshot,
  createStickman,
  createTerrain,
} from '../../../src-shared/model/create.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import {
  PIG_SIZES,
  type Assets,
  type Material,
  type PropAsset,
  type SceneObject,
} from '../../../src-shared/model/scene.ts';
import type { Placing } from '../../editor/tools/placing.ts';
import { PROJECT_GROUP } from '../prop-editor/index.ts';

export interface LibraryEntry {
  label: string;
  group: string;
  /** What else a search finds it by. */
  words: string[];
  placing: Placing;
}

export interface LibraryGroup {
  title: string;
  entries: LibraryEntry[];
}

export const BLOCKS_GROUP = 'Blocks';
const STRUCTURES_GROUP = 'Structures';
const GAME_GROUP = 'Characters and ground';

/** Its tile starts the terrain tool, and only shows this. */
export const TERRAIN_KEY = 'terrain';

/** The other groups follow, by name. */
const FIRST_GROUPS = [BLOCKS_GROUP, GAME_GROUP, PROJECT_GROUP, STRUCTURES_GROUP];

/** These come first, because most structures are made of them. */
const STAPLES = ['post', 'plank', 'box'].map((name) => `${BUILT_IN_PROPS}${name}.prop`);

function gameEntry(label: string, template: SceneObject, ...words: string[]): LibraryEntry {
  return { label, group: GAME_GROUP, words, placing: { key: template.stage_object_id, template } };
}

const GAME_ENTRIES = [
  ...PIG_SIZES.map((size) =>
    gameEntry(`${titleOf(size)} pig`, createPig(size, size, [0, 0]), 'target', 'enemy'),
  ),
  gameEntry('Slingshot', createSlingshot('slingshot', [0, 0]), 'birds', 'catapult'),
  gameEntry('Stickman', createStickman('stickman', [0, 0]), 'person', 'actor'),
  gameEntry('Area', createArea('area', [0, 0]), 'trigger', 'zone'),
  gameEntry(
    'Terrain',
    createTerrain(TERRAIN_KEY, [
      [0, 40],
      [40, 0],
      [110, 0],
      [110, 80],
      [0, 80],
    ]),
    'hill',
    'floor',
  ),
];

/** A built-in block is made of the chosen material. The project's own props keep the one they were given. */
function propEntry(key: string, asset: PropAsset, material: Material): LibraryEntry {
  const takesMaterial = key.startsWith(BUILT_IN_PROPS) && isBlock(asset);
  const template = { ...createProp(key, key, asset, [0, 0]), ...(takesMaterial && { material }) };
  return {
    label: asset.name.trim() || key,
    group: asset.category?.trim() || (takesMaterial ? BLOCKS_GROUP : PROJECT_GROUP),
    words: [
      ...(asset.keywords ?? []),
      template.material ?? '',
      ...asset.use_spots.map(({ pose = '' }) => pose),
      asset.explodes ? 'explodes' : '',
    ],
    placing: { key, template },
  };
}

/** Without case or accents. */
const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** By their place in `first`; those that are not in it come after. */
function rank(first: string[], a: string, b: string): number {
  const [one, other] = [a, b].map((item) => (first.includes(item) ? first.indexOf(item) : first.length));
  return one! - other!;
}

export function libraryGroups(assets: Assets, structures: Structure[], material: Material): LibraryGroup[] {
  const props = Object.entries(assets)
    .sort(([a, one], [b, other]) => rank(STAPLES, a, b) || one.name.localeCompare(other.name))
    .map(([key, asset]) => propEntry(key, asset, material));
  const stamps = structures.map(({ id, name, objects }): LibraryEntry => ({
    label: name.trim() || id,
    group: STRUCTURES_GROUP,
    words: ['stamp', 'prefab'],
    placing: { key: id, name, objects },
  }));
  const entries = [...GAME_ENTRIES, ...stamps, ...props];
  // A group typed as "furniture" is the group Furniture.
  const spellings = [...new Set(entries.map(({ group }) => group))].sort(
    (a, b) => rank(FIRST_GROUPS, a, b) || compareText(a, b),
  );
  return spellings
    .filter((title) => title === spellings.find((other) => plain(other) === plain(title)))
    .map((title) => ({ title, entries: entries.filter(({ group }) => plain(group) === plain(title)) }));
}

/** Each word of the search must be part of an entry's name, or begin its group's name or one of its other words. */
export function searchGroups(groups: LibraryGroup[], search: string): LibraryGroup[] {
  const wanted = plain(search).split(/\s+/).filter(Boolean);
  const matches = ({ label, group, words }: LibraryEntry): boolean => {
    const others = plain([group, ...words].join(' ')).split(/\s+/);
    return wanted.every(
      (word) => plain(label).includes(word) || others.some((other) => other.startsWith(word)),
    );
  };
  return groups
    .map(({ title, entries }) => ({ title, entries: entries.filter(matches) }))
    .filter(({ entries }) => entries.length > 0);
}
