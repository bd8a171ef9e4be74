import artwork from '../../schemas/artwork.schema.json' with { type: 'json' };
import common from '../../schemas/common.schema.json' with { type: 'json' };
import feel from '../../schemas/feel.schema.json' with { type: 'json' };
import levels from '../../schemas/levels.schema.json' with { type: 'json' };
import playtest from '../../schemas/playtest.schema.json' with { type: 'json' };
import prop from '../../schemas/prop.schema.json' with { type: 'json' };
import recipe from '../../schemas/recipe.schema.json' with { type: 'json' };
import scene from '../../schemas/scene.schema.json' with { type: 'json' };
import tuning from '../../schemas/tuning.schema.json' with { type: 'json' };
import words from '../../schemas/words.schema.json' with { type: 'json' };
import type { Json } from '../../src-shared/model/json.ts';

interface RawSchema {
  $id?: string;
  $ref?: string;
  const?: Json;
  enum?: Json[];
  examples?: Json[];
  format?: string;
  default?: Json;
  items?: RawSchema;
  properties?: Record<string, RawSchema>;
  additionalProperties?: RawSchema;
  definitions?: Record<string, RawSchema>;
  allOf?: { then: RawSchema }[];
}

export const SCHEMAS = [
  common,
  prop,
  scene,
  levels,
  tuning,
  recipe,
  feel,
  artwork,
  words,
  playtest,
] as RawSchema[];

/** What reading and writing need to know of a schema, with its references followed. */
export interface Layout {
  /** The allowed values of an enum, or the built-in ones of a name that a project may also define. */
  words?: string[];
  isPath?: boolean;
  items?: Layout;
  /** The known keys, in canonical order. */
  keys?: Map<string, { layout: Layout; default: Json | undefined }>;
  /** The layout of each value, for an object whose keys the user chooses. */
  values?: Layout;
  /** The layout of each variant of a union, by the value of `type`. */
  variants?: Map<string, Layout>;
}

function follow(schema: RawSchema, file: string): [RawSchema, string] {
  if (!schema.$ref) return [schema, file];
  const [named, pointer] = schema.$ref.split('#');
  const target = named || file;
  const root = SCHEMAS.find(({ $id }) => $id === target)!;
  return [pointer ? root.definitions![pointer.replace('/definitions/', '')]! : root, target];
}

function compile(reference: RawSchema, from: string): Layout {
  const [schema, file] = follow(reference, from);
  if (schema.allOf) {
    const variants = schema.allOf.map((branch) => compile(branch.then, file));
    return {
      variants: new Map(variants.map((variant) => [variant.keys!.get('type')!.layout.words![0]!, variant])),
    };
  }
  if (schema.properties) {
    const keys = Object.entries(schema.properties).map(
      ([key, property]) => [key, { layout: compile(property, file), default: property.default }] as const,
    );
    return { keys: new Map(keys) };
  }
  if (schema.items) return { items: compile(schema.items, file) };
  if (schema.additionalProperties) return { values: compile(schema.additionalProperties, file) };
  const words = schema.enum ?? schema.examples ?? (schema.const && [schema.const]);
  if (words) return { words: words as string[] };
  return { isPath: schema.format === 'path' };
}

export function layoutOf(reference: string): Layout {
  return compile({ $ref: reference }, '');
}
