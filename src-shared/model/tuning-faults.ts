import {
  ABILITY_DEFAULTS,
  BUILT_IN_CAST,
  CAST_GROUPS,
  isBuiltIn,
  NO_ABILITY_NUMBERS,
} from './built-in-cast.ts';
import type { CastGroup } from './built-in-cast.ts';
import { CAST_NOUNS, unknownNameText } from './cast-uses.ts';
import { suggestion } from './near-miss.ts';
import { pathErrors } from './objects/errors.ts';
import type { Finding } from './problem.ts';
import type { BirdOverrides, TuningOverrides } from './scene.ts';
import { entryOf, isDefined, USUAL_ENTRIES } from './tuning.ts';

type Likes = Map<string, string | undefined>;

function likesIn(tuning: TuningOverrides, group: CastGroup): Likes {
  const entries = Object.entries<Pick<BirdOverrides, 'like'>>(tuning[group] ?? {});
  return new Map(entries.map(([id, { like }]) => [id, like]));
}

/** The entries that lead from this one back to itself, or null. */
function ringThrough(id: string, likes: Likes): string[] | null {
  const chain = [id];
  for (let next = likes.get(id); next !== undefined; next = likes.get(next)) {
    if (chain.includes(next)) return next === id ? chain : null;
    chain.push(next);
  }
  return null;
}

function likeErrors(tuning: TuningOverrides, group: CastGroup): Finding[] {
  const likes = likesIn(tuning, group);
  const inRings = new Set<string>();
  return [...likes].flatMap(([id, like]) => {
    if (id === '') return { at: [group, id], message: `A ${CAST_NOUNS[group]} needs some text as its key.` };
    const at = [group, id, 'like'];
    if (like === undefined || inRings.has(id)) return [];
    if (!isDefined(tuning, group, like)) return { at, message: unknownNameText(tuning, group, like) };
    const ring = ringThrough(id, likes);
    if (!ring) return [];
    for (const link of ring) inRings.add(link);
    const links = [...ring, id].map((link) => JSON.stringify(link)).join(' is like ');
    return { at, message: `"like" goes round in a ring: ${links}. Make one of them like something else.` };
  });
}

/** What makes tuning.json invalid, beyond its schema. */
export function tuningErrors(tuning: TuningOverrides): Finding[] {
  return [
    ...CAST_GROUPS.flatMap((group) => likeErrors(tuning, group)),
    ...Object.entries(tuning.pigs ?? {}).flatMap(([id, { prop }]) =>
      prop === undefined ? [] : pathErrors(prop, ['pigs', id, 'prop']),
    ),
  ];
}

/** A slip in a built-in name would otherwise define a new entry, and leave the built-in one as it was. */
function slipWarnings(tuning: TuningOverrides, group: CastGroup): Finding[] {
  return [...likesIn(tuning, group)].flatMap(([id, like]) => {
    if (like !== undefined || isBuiltIn(group, id)) return [];
    const advice = suggestion(id, Object.keys(BUILT_IN_CAST[group])) ?? 'Say what it is "like".';
    const message = `${JSON.stringify(id)} is a new ${CAST_NOUNS[group]}, which starts from "${USUAL_ENTRIES[group]}". ${advice}`;
    return { at: [group, id], message };
  });
}

function unreadNumbers(tuning: TuningOverrides): Finding[] {
  return Object.entries(tuning.birds ?? {}).flatMap(([id, overrides]) => {
    const { ability } = entryOf(tuning, 'birds', id);
    return Object.keys(overrides)
      .filter((key) => key in NO_ABILITY_NUMBERS && !(key in ABILITY_DEFAULTS[ability]))
      .map((key) => ({
        at: ['birds', id, key],
        message: `The key "${key}" is kept but has no effect, because the ability is "${ability}".`,
      }));
  });
}

function unreadDamage(tuning: TuningOverrides): Finding[] {
  return Object.entries(tuning.materials ?? {}).flatMap(([id, { hit_points }]) => {
    if (hit_points === undefined || entryOf(tuning, 'materials', id).breaks) return [];
    const message =
      'The key "hit_points" has no effect, because the material never breaks. Add "breaks": true.';
    return { at: ['materials', id, 'hit_points'], message };
  });
}

/** What a valid tuning.json says that is not likely to be meant. */
export function tuningWarnings(tuning: TuningOverrides): Finding[] {
  return [
    ...CAST_GROUPS.flatMap((group) => slipWarnings(tuning, group)),
    ...unreadNumbers(tuning),
    ...unreadDamage(tuning),
  ];
}
