import { isReservedName } from '../model/file-names.ts';
import { ownValue } from '../model/json.ts';
import type { Finding } from '../model/problem.ts';
import { ruleLabel } from '../model/rules.ts';
import type { FeelEvents, FeelRecipe, FeelSettings, Rule } from '../model/scene.ts';

export type Recipes = Record<string, FeelRecipe>;

/** All that a game needs to play feel: the recipes by name, and the project's choices. */
export interface FeelBook {
  recipes: Recipes;
  settings: FeelSettings;
}

export type FeelEvent = Exclude<keyof FeelEvents, 'extra'>;

export function findRecipe(recipes: Recipes, name: string | null): FeelRecipe | undefined {
  return name === null ? undefined : ownValue(recipes, name);
}

/** These have no default in the schema, which the writer would add to every feel.json that it saves or exports. */
const UNWRITTEN_DEFAULTS: Partial<Record<FeelEvent, string>> = {
  snap: 'snap',
  splash: 'splash',
  collect: 'collect',
  points: 'points',
};

export function recipeOfEvent({ events }: FeelSettings, event: FeelEvent): string | null {
  const chosen = events[event];
  return chosen === undefined ? (UNWRITTEN_DEFAULTS[event] ?? null) : chosen;
}

/** Changes `events` in place. */
export function chooseRecipe(events: FeelEvents, event: FeelEvent, name: string | null): void {
  if (name === UNWRITTEN_DEFAULTS[event]) delete events[event];
  else events[event] = name;
}

export function eventChoices({ events }: FeelSettings): [event: FeelEvent, recipe: string | null][] {
  const { extra: _extra, ...choices } = events;
  return Object.entries({ ...UNWRITTEN_DEFAULTS, ...choices }) as [FeelEvent, string | null][];
}

const LONGEST_NAME = 60;

/** A recipe's name is also its file name, so it must be valid on every operating system. */
export function recipeNameFault(name: string): string | null {
  if (name.length > LONGEST_NAME) return `A recipe's name can be ${LONGEST_NAME} characters long at most.`;
  if (isReservedName(name)) return `Windows allows no file named “${name}”.`;
  return /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _-]*$/u.test(name)
    ? null
    : "A recipe's name starts with a letter or a digit, and may also hold spaces, - and _.";
}

const unknown = (name: string): string => `the feel recipe ${JSON.stringify(name)}, which does not exist.`;

export function unknownEventRecipes(settings: FeelSettings, names: string[]): Finding[] {
  return eventChoices(settings).flatMap(([event, name]) =>
    name === null || names.includes(name)
      ? []
      : { at: ['events', event], message: `The event "${event}" plays ${unknown(name)}` },
  );
}

export function unknownRuleRecipes(rules: Rule[], names: string[]): Finding[] {
  return rules.flatMap((rule, index) =>
    rule.then.flatMap(({ do: kind, recipe }, place) =>
      kind !== 'feel' || !recipe || names.includes(recipe)
        ? []
        : {
            at: ['rules', index, 'then', place, 'recipe'],
            message: `${ruleLabel(rule, index)} plays ${unknown(recipe)}`,
          },
    ),
  );
}

export function channelGain(channels: FeelSettings['channels'], channel: string): number {
  return ownValue(channels, channel) ?? 1;
}
