import { isBuiltIn } from './built-in-cast.ts';
import { ownValue } from './json.ts';
import type { Catalogue, Noun, Nouns, TuningOverrides } from './scene.ts';
import { offeredEntries } from './tuning.ts';

const regular = (one: string): Noun => ({ one, other: `${one}s` });

/** Whether the project offers only built-in entries, under their own names. */
function isClassic(tuning: TuningOverrides, group: 'pigs' | 'birds'): boolean {
  const isRenamed = (id: string): boolean =>
    ownValue<{ name?: string }>(tuning[group] ?? {}, id)?.name !== undefined;
  return offeredEntries(tuning, group).every(({ id }) => isBuiltIn(group, id) && !isRenamed(id));
}

/** A project with a cast of its own is never told of pigs and birds, even before it has named them. */
export function nounsOf({ tuning, nouns }: Pick<Catalogue, 'tuning' | 'nouns'>): Nouns {
  return {
    target: nouns?.target ?? regular(isClassic(tuning, 'pigs') ? 'pig' : 'target'),
    projectile: nouns?.projectile ?? regular(isClassic(tuning, 'birds') ? 'bird' : 'projectile'),
    launcher: nouns?.launcher ?? regular('slingshot'),
  };
}

/** As in "1 goblin" and "3 goblins". */
export function counted(count: number, { one, other }: Noun): string {
  return `${count} ${count === 1 ? one : other}`;
}

/** As in "a bird" and "an arrow". */
export function withArticle({ one }: Noun): string {
  return `${/^[aeiou]/i.test(one) ? 'an' : 'a'} ${one}`;
}

/** For the start of a sentence or a label. */
export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}
