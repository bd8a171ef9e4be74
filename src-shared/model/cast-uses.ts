import type { CastGroup } from './built-in-cast.ts';
import { sameData, type JsonPath } from './json.ts';
import { definitionOf } from './objects/index.ts';
import type { Finding } from './problem.ts';
import { assetIdsOf } from './used-assets.ts';
import { findAsset, type Level, type Scene, type TuningOverrides } from './scene.ts';
import { entriesIn, entryOf, isDefined } from './tuning.ts';
import { suggestion } from './near-miss.ts';

/** A material, a target or a projectile, which need not be defined. */
export interface CastRef {
  group: CastGroup;
  id: string;
}

/** A key of a scene that names one. */
export interface CastUse extends CastRef {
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

/** Each entry that the level uses, once. */
export function castOf(level: Level): CastRef[] {
  return [...new Map(castUsesOf(level).map(({ group, id }) => [`${group}.${id}`, { group, id }])).values()];
}

/** Whether a level with this cast looks and plays the same under both tunings. An unknown cast may use anything. */
export function sameForCast(a: TuningOverrides, b: TuningOverrides, cast: CastRef[] | undefined): boolean {
  const isSame = ({ group, id }: CastRef): boolean =>
    isDefined(a, group, id) === isDefined(b, group, id) &&
    sameData(entryOf(a, group, id), entryOf(b, group, id));
  return a === b || (cast !== undefined && sameData(a.launch, b.launch) && cast.every(isSame));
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
