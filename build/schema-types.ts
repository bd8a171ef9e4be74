import { compile, type JSONSchema } from 'json-schema-to-typescript';
import { format, resolveConfig } from 'prettier';
import { SCHEMAS } from '../src-main/documents/schemas.ts';
import { fromRoot } from './paths.ts';

export const TYPES_FILE = fromRoot('src-shared/model/generated/documents.ts');

/** Every format as a definition of one schema, so that the types they share are declared once. */
function bundle(): JSONSchema {
  const definitions: Record<string, JSONSchema> = {};
  for (const schema of SCHEMAS) {
    const text = JSON.stringify(schema)
      .replaceAll('"prop.schema.json"', '"#/definitions/PropAsset"')
      .replaceAll(/(common|scene)\.schema\.json#/g, '#');
    const { definitions: own, $id: _id, $schema: _draft, ...root } = JSON.parse(text) as JSONSchema;
    Object.assign(definitions, own, root.title ? { [root.title]: root } : {});
  }
  return { definitions };
}

/** Describes a value as the loader hands it over: defaults filled in, unknown keys under `extra`. */
function asLoaded(schema: JSONSchema): JSONSchema {
  if (schema.$ref) return { $ref: schema.$ref };
  if (schema.allOf) return { oneOf: schema.allOf.map((branch: JSONSchema) => branch['then'] as JSONSchema) };
  if (schema.type === 'array') {
    const length = schema.minItems === schema.maxItems ? schema.minItems : undefined;
    const { minItems: _min, maxItems: _max, ...rest } = schema;
    const item = asLoaded(schema.items as JSONSchema);
    return length ? { ...schema, items: Array.from({ length }, () => item) } : { ...rest, items: item };
  }
  if (schema.type !== 'object' || schema.additionalProperties) return schema;
  if (!schema.properties) return { tsType: 'JsonObject' };

  const entries = Object.entries(schema.properties);
  const defaulted = entries.filter(([, property]) => 'default' in property).map(([key]) => key);
  return {
    ...schema,
    required: [...(Array.isArray(schema.required) ? schema.required : []), ...defaulted],
    properties: {
      ...Object.fromEntries(entries.map(([key, property]) => [key, asLoaded(property)])),
      extra: { tsType: 'JsonObject' },
    },
    additionalProperties: false,
  };
}

export async function generateTypes(): Promise<string> {
  const definitions = Object.entries(bundle().definitions ?? {}).map(([name, schema]) => [
    name,
    asLoaded(schema),
  ]);
  const source = await compile(
    { type: 'object', additionalProperties: false, definitions: Object.fromEntries(definitions) },
    'Bundle',
    { unreachableDefinitions: true, bannerComment: '', format: false },
  );
  const declarations = source
    .replace(/export interface Bundle \{\s*\}/, '')
    .replace(/ \*\s*\n \* @minItems.*\n \* @maxItems.*\n/g, '')
    .replace(/ \*\s*\n(?= \* This interface)/g, '')
    .replace(/ \* This interface was referenced.*\n.*\n/g, '')
    .replace(/\/\*\*\n \*\/\n/g, '');
  const header = `// Generated from schemas/ by \`npm run types\`. Change the schemas, not this file.
    import type { JsonObject } from '../json.ts';\n\n`;
  return format(header + declarations, { ...(await resolveConfig(TYPES_FILE)), filepath: TYPES_FILE });
}
