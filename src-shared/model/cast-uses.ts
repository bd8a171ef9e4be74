import type { CastGroup } from './built-in-cast.ts';
import type { JsonPath } from './json.ts';
import { definitionOf } from './objects/index.ts';
import type { Finding } from './problem.ts';
import { assetIdsOf } from './used-assets.ts';
import { findAsset, type Level, type Scene, type TuningOverrides } from './scene.ts';
import { entriesIn, isDefined } from './tuning.ts';
import { suggestion } from './near-miss.ts';

/** A key of a scene that names a material, a target or a projectile. */
export interface CastUse {
  group: CastGroup;
  id: string;
  at: JsonPath;
}

export const CAST_NOUNS: Record<CastGroup, string> = {
  materials: 'material',
  pigs: 'target',
  birds: 'projectile',
};

/** The names that the scene's own file holds, those of the props that it carries included. */
export function castUsesIn({ objects, assets = {} }: Pick<Scene, 'objects' | 'assets'>): CastUse[] {
  const ofObjects = objects.flatMap((object, index) =>
    (definitionOf(object).castNames?.(object) ?? []).map(({ group, id, path }) => ({
      group,
      id,
      at: ['objects', index, ...path],
    })),
  );
  const ofAssets = Object.entries(assets).map(([assetId, { material }]): CastUse => ({
    group: 'materials',
    id: material,
    at: ['assets', assetId, 'material'],
  }));
  return [...ofObjects, ...ofAssets];
}

/** Also the materials that placements take from their props' files. Each is given at the first such placement. */
export function castUsesOf({ scene, assets, tuning }: Level): CastUse[] {
  const inherited = new Map<string, CastUse>();
  scene.objects.forEach((object, index) => {
    if (definitionOf(object).castNames?.(object).length !== 0) return;
    for (const assetId of assetIdsOf([object], tuning)) {
      const id = findAsset(assets, assetId)?.material;
      if (id !== undefined && !inherited.has(id))
        inherited.set(id, { group: 'materials', id, at: ['objects', index, 'asset_id'] });
    }
  });
  return [...castUsesIn(scene), ...inherited.values()];
}

export function unknownNameText(tuning: TuningOverrides, group: CastGroup, id: string): string {
  const known = entriesIn(tuning, group).map((entry) => entry.id);
  const advice = suggestion(id, known) ?? `Define it under "${group}" in tuning.json.`;
  return `There is no ${CAST_NOUNS[group]} ${JSON.stringify(id)}: expected one of ${known.join(', ')}. ${advice}`;
}

/** The first use of each name that neither Topple nor the project defines. */
export function unknownNames(level: Level): (Finding & CastUse)[] {
  const unknown = castUsesOf(level).filter(({ group, id }) => !isDefined(level.tuning, group, id));
  const firsts = new Map(unknown.toReversed().map((use) => [`${use.group}.${use.id}`, use]));
  return unknown
    .filter((use) => firsts.get(`${use.group}.${use.id}`) === use)
    .map((use) => ({ ...use, message: unknownNameText(level.tuning, use.group, use.id) }));
}
