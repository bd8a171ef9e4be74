import {
  BUILT_IN_PROPS,
  createPig,
  createArea,
  createProp,
  createSlingshot,
  createStickman,
} from '../../src-shared/model/create.ts';
import { titleOf } from '../../src-shared/model/naming.ts';
import {
  MATERIALS,
  PIG_SIZES,
  type Assets,
  type Material,
  type PropAsset,
  type SceneObject,
} from '../../src-shared/model/scene.ts';
import { THEME } from '../art/theme.ts';
import type { Choice } from '../ui/ChoiceGroup.tsx';

export interface LibraryEntry {
  key: string;
  label: string;
  template: SceneObject;
}

export const MATERIAL_CHOICES: Choice<Material>[] = MATERIALS.map((value) => ({
  value,
  label: titleOf(value),
  swatch: THEME.materials[value].fill,
}));

/** These come first, because most structures are made of them. */
const STAPLES = ['post', 'plank', 'box'].map((name) => `${BUILT_IN_PROPS}${name}.prop`);

/** A block has no artwork of its own: it shows its material. */
function isBlock({ artwork, image }: PropAsset): boolean {
  return artwork.length === 0 && image === undefined;
}

export function libraryEntries(
  library: Assets,
  material: Material,
): Record<'blocks' | 'props' | 'game', LibraryEntry[]> {
  const assets = Object.entries(library).sort(
    ([a], [b]) => STAPLES.toReversed().indexOf(b) - STAPLES.toReversed().indexOf(a),
  );
  const entries = (blocks: boolean): LibraryEntry[] =>
    assets
      .filter(([, asset]) => isBlock(asset) === blocks)
      .map(([key, asset]) => ({
        key,
        label: asset.name,
        template: { ...createProp(key, key, asset, [0, 0]), ...(blocks && { material }) },
      }));
  return {
    blocks: entries(true),
    props: entries(false),
    game: [
      ...PIG_SIZES.map((size) => ({
        key: size,
        label: `${titleOf(size)} pig`,
        template: createPig(size, size, [0, 0]),
      })),
      { key: 'slingshot', label: 'Slingshot', template: createSlingshot('slingshot', [0, 0]) },
      { key: 'stickman', label: 'Stickman', template: createStickman('stickman', [0, 0]) },
      { key: 'area', label: 'Area', template: createArea('area', [0, 0]) },
    ],
  };
}
