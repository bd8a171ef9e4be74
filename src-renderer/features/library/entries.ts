import type { Structure } from '../../../src-shared/api/library.ts';
import { compareText } from '../../../src-shared/math/scalar.ts';
import { isBlock } from '../../../src-shared/model/artwork.ts';
import { MATERIALS } from '../../../src-shared/model/built-in-cast.ts';
import { sceneWithSwap } from '../../../src-shared/model/cast-edits.ts';
import { plainText } from '../../../src-shared/model/find.ts';
import { viewOfAssets } from '../../../src-shared/model/geometry.ts';
import { kindLabel } from '../../../src-shared/model/naming.ts';
import { isZone } from '../../../src-shared/model/objects/area.ts';
import { isJoint } from '../../../src-shared/model/objects/joint.ts';
import { BUILT_IN_PROPS, createProp, isMover } from '../../../src-shared/model/objects/prop.ts';
import type {
  Assets,
  Material,
  Nouns,
  PropAsset,
  SceneObject,
  TuningOverrides,
} from '../../../src-shared/model/scene.ts';
import { entryOf, NO_TUNING, offeredInPlaceOf } from '../../../src-shared/model/tuning.ts';
import type { Placing } from '../../editor/tools/placing.ts';
import type { ToolName } from '../../editor/tools/tool.ts';
import { allViews } from '../../objects/index.ts';
import { JOINTS_GROUP } from '../../objects/joint/index.ts';
import { PROJECT_GROUP } from '../prop-editor/index.ts';

export interface LibraryEntry {
  label: string;
  group: string;
  /** Extra search keywords. */
  words: string[];
  /** What it does, for the tile's tooltip. */
  hint?: string;
  placing: Placing;
  /** If set, the tile starts this tool, and `placing` is used only for its picture. */
  tool?: ToolName;
}

export interface LibraryGroup {
  title: string;
  entries: LibraryEntry[];
}

export const BLOCKS_GROUP = 'Blocks';
const STRUCTURES_GROUP = 'Structures';
const CONTRAPTIONS_GROUP = 'Contraptions';
const GAME_GROUP = 'Characters and ground';

/** The other groups follow, by name. */
const FIRST_GROUPS = [
  BLOCKS_GROUP,
  GAME_GROUP,
  PROJECT_GROUP,
  STRUCTURES_GROUP,
  CONTRAPTIONS_GROUP,
  JOINTS_GROUP,
];

/** These come first, because most structures are made of them. */
const STAPLES = ['post', 'plank', 'box'].map((name) => `${BUILT_IN_PROPS}${name}.prop`);

function gameEntries(tuning: TuningOverrides, nouns: Nouns | undefined): LibraryEntry[] {
  return allViews()
    .flatMap(([, view]) => view.libraryEntries?.(tuning) ?? [])
    .sort((a, b) => Number('tool' in a) - Number('tool' in b))
    .map(({ template, words, tool }) => ({
      label: kindLabel(template, { assets: {}, tuning, nouns }),
      group: GAME_GROUP,
      words,
      placing: { key: template.stage_object_id, template },
      tool,
    }));
}

function toolEntries(): LibraryEntry[] {
  return allViews().flatMap(
    ([, { toolTiles }]) =>
      toolTiles?.tiles.map(({ tool, label, words, picture }) => ({
        label,
        group: toolTiles.group,
        words,
        placing: { key: `${tool} tool`, name: label, objects: picture, rules: [] },
        tool,
      })) ?? [],
  );
}

/** A built-in block is made of the chosen material. The project's own props keep the one they were given. */
function propEntry(key: string, asset: PropAsset, material: Material, tuning: TuningOverrides): LibraryEntry {
  const takesMaterial = key.startsWith(BUILT_IN_PROPS) && isBlock(asset);
  const template = { ...createProp(key, key, asset, [0, 0]), ...(takesMaterial && { material }) };
  return {
    label: asset.name.trim() || key,
    group: asset.category?.trim() || (takesMaterial ? BLOCKS_GROUP : PROJECT_GROUP),
    words: [
      ...(asset.keywords ?? []),
      template.material ?? '',
      entryOf(tuning, 'materials', template.material ?? asset.material).name,
      ...asset.use_spots.map(({ pose = '' }) => pose),
      asset.explodes ? 'explodes' : '',
    ],
    placing: { key, template },
  };
}

const isWorkingPart = (object: SceneObject): boolean => isJoint(object) || isMover(object) || isZone(object);

/**
 * A built-in structure is stamped in what the project offers in place of a hidden material. A contraption is balanced
 * for its materials, so only one that is `like` the hidden one will do there.
 */
function inOfferedMaterials(structure: Structure, tuning: TuningOverrides): Structure {
  if (!structure.builtIn) return structure;
  const isBalanced = structure.objects.some(isWorkingPart);
  return MATERIALS.reduce((current, id) => {
    const to = offeredInPlaceOf(tuning, 'materials', id);
    const suits = !isBalanced || entryOf(tuning, 'materials', to).lineage.includes(id);
    return to !== id && suits ? sceneWithSwap(current, { group: 'materials', id, to }) : current;
  }, structure);
}

/** A built-in contraption is also found by its working parts, such as "rope" or "water". */
function structureEntry({ id, name, hint, builtIn, ...content }: Structure): LibraryEntry {
  const workings = content.objects.filter(isWorkingPart);
  const parts = builtIn
    ? workings.map((part) => (isMover(part) ? 'mover' : kindLabel(part, viewOfAssets({}))))
    : [];
  return {
    label: name.trim() || id,
    group: parts.length > 0 ? CONTRAPTIONS_GROUP : STRUCTURES_GROUP,
    words: ['structures', 'stamp', 'prefab', name.replace(/[- ]/g, ''), ...new Set(parts)],
    hint,
    placing: { key: id, name, ...content },
  };
}

/** Sorts by index in `first`. Items that are not in it come last. */
function rank(first: string[], a: string, b: string): number {
  const [one, other] = [a, b].map((item) => (first.includes(item) ? first.indexOf(item) : first.length));
  return one! - other!;
}

export function libraryGroups(
  assets: Assets,
  structures: Structure[],
  material: Material,
  tuning = NO_TUNING,
  nouns?: Nouns,
): LibraryGroup[] {
  const props = Object.entries(assets)
    .sort(([a, one], [b, other]) => rank(STAPLES, a, b) || one.name.localeCompare(other.name))
    .map(([key, asset]) => propEntry(key, asset, material, tuning));
  const stamps = structures.map((structure) => structureEntry(inOfferedMaterials(structure, tuning)));
  const entries = [...gameEntries(tuning, nouns), ...toolEntries(), ...stamps, ...props];
  // Merge groups that differ only in case or accents, such as "furniture" and "Furniture".
  const spellings = [...new Set(entries.map(({ group }) => group))].sort(
    (a, b) => rank(FIRST_GROUPS, a, b) || compareText(a, b),
  );
  return spellings
    .filter((title) => title === spellings.find((other) => plainText(other) === plainText(title)))
    .map((title) => ({
      title,
      entries: entries.filter(({ group }) => plainText(group) === plainText(title)),
    }));
}

/** Each word of the search must be part of an entry's name, or begin its group's name or one of its other words. */
export function searchGroups(groups: LibraryGroup[], search: string): LibraryGroup[] {
  const wanted = plainText(search).split(/\s+/).filter(Boolean);
  const matches = ({ label, group, words }: LibraryEntry): boolean => {
    const others = plainText([group, ...words].join(' ')).split(/\s+/);
    return wanted.every(
      (word) => plainText(label).includes(word) || others.some((other) => other.startsWith(word)),
    );
  };
  return groups
    .map(({ title, entries }) => ({ title, entries: entries.filter(matches) }))
    .filter(({ entries }) => entries.length > 0);
}
