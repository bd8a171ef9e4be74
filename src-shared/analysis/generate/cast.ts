import { isBuiltIn } from '../../model/built-in-cast.ts';
import { CAST_NOUNS } from '../../model/cast-uses.ts';
import type { TuningOverrides } from '../../model/scene.ts';
import { offeredEntries, type MaterialEntry } from '../../model/tuning.ts';
import type { LevelRequest } from './request.ts';

/** In the order in which they are offered. Nothing stands when it is built of the others. */
const BUILT_IN_BUILDING = ['wood', 'stone', 'ice', 'cardboard', 'metal'];

/** The materials that a request may name: the built-in ones that suit building, and the project's own. */
export function buildingMaterials(tuning: TuningOverrides): MaterialEntry[] {
  const offered = offeredEntries(tuning, 'materials');
  return [
    ...BUILT_IN_BUILDING.flatMap((name) => offered.filter(({ id }) => id === name)),
    ...offered.filter(({ id }) => !isBuiltIn('materials', id)),
  ];
}

/** Cardboard gives too easily and metal never does, so what is like them is used only when asked for. */
export function usualMaterials(tuning: TuningOverrides): string[] {
  const all = buildingMaterials(tuning);
  const usual = all.filter(({ id, base, breaks }) =>
    isBuiltIn('materials', id)
      ? id !== 'cardboard' && id !== 'metal'
      : breaks && base !== 'cardboard' && base !== 'rubber',
  );
  return (usual.length > 0 ? usual : all).map(({ id }) => id);
}

/** Why a project's cast cannot meet a request, in whole sentences, or null. */
export function castFault({ materials, birds }: LevelRequest, tuning: TuningOverrides): string | null {
  const choices = [
    { group: 'materials', offered: buildingMaterials(tuning), asked: materials },
    { group: 'birds', offered: offeredEntries(tuning, 'birds'), asked: birds },
    { group: 'pigs', offered: offeredEntries(tuning, 'pigs'), asked: [] },
  ] as const;
  for (const { group, offered, asked } of choices) {
    const ids = offered.map(({ id }) => id);
    if (ids.length === 0)
      return `Every ${CAST_NOUNS[group]} that the generator could use is hidden. Add or show one in Game settings.`;
    const unknown = asked.find((id) => !ids.includes(id));
    if (unknown !== undefined)
      return `The ${CAST_NOUNS[group]} ${JSON.stringify(unknown)} is not one of ${ids.join(', ')}.`;
  }
  return null;
}
