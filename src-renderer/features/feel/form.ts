import feel from '../../../schemas/feel.schema.json' with { type: 'json' };
import recipe from '../../../schemas/recipe.schema.json' with { type: 'json' };
import type { StepType } from '../../../src-shared/feel/effect.ts';
import type { FeelRecipe, FeelStep } from '../../../src-shared/model/scene.ts';

export type FieldValue = number | string | boolean | null | undefined;

/** One key of a schema. The panel's fields are made from these, so that it allows just what a file may hold. */
export interface FieldSpec {
  key: string;
  description?: string;
  type?: string | string[];
  enum?: string[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  default?: FieldValue;
}

interface Schema extends Omit<FieldSpec, 'key'> {
  $ref?: string;
  const?: string;
  properties?: Record<string, Schema>;
}

const DEFINITIONS = { ...recipe.definitions, ...feel.definitions } as Record<string, Schema>;

function fieldsOf({ properties = {} }: Schema): FieldSpec[] {
  return Object.entries(properties)
    .map(([key, own]) => ({ key, ...DEFINITIONS[own.$ref?.split('/').at(-1) ?? ''], ...own }))
    .filter((field) => field.const === undefined && field.key !== 'version' && field.type !== 'array');
}

function defaultsOf(fields: FieldSpec[]): object {
  return Object.fromEntries(
    fields.flatMap((field) => ('default' in field ? [[field.key, field.default]] : [])),
  );
}

export const STEP_FORMS = Object.fromEntries(
  Object.values(DEFINITIONS).flatMap((schema) => {
    const type = schema.properties?.['type']?.const;
    return type ? [[type, { description: schema.description, fields: fieldsOf(schema) }]] : [];
  }),
) as Record<StepType, { description: string; fields: FieldSpec[] }>;

export const RECIPE_FIELDS = fieldsOf(recipe as Schema);
export const EVENT_FIELDS = fieldsOf(DEFINITIONS['FeelEvents']!);
export const LIMIT_FIELDS = fieldsOf(DEFINITIONS['FeelLimits']!);
export const CHANNEL_GAIN = feel.properties.channels.additionalProperties;
export const MOST_STEPS = recipe.properties.steps.maxItems;

export function newStep(type: StepType): FeelStep {
  return { type, ...defaultsOf(STEP_FORMS[type].fields) } as FeelStep;
}

export function newRecipe(): FeelRecipe {
  return { version: '1.0', ...defaultsOf(RECIPE_FIELDS), steps: [] as FeelStep[] } as FeelRecipe;
}
