import type { ErrorObject } from 'ajv';
import { isJsonObject, type Json, type JsonPath } from '../../src-shared/model/json.ts';
import type { Finding } from '../../src-shared/model/problem.ts';
import { passesSchema } from './passes-schema.ts';
import { validatorOf } from './validators.ts';

const TYPE_WORDS: Record<string, string> = {
  boolean: 'a boolean (true or false)',
  number: 'a number',
  integer: 'a whole number',
  string: 'text in quotes',
  array: 'a list',
  object: 'an object',
  null: 'null',
};

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isJsonObject(value)) return 'an object';
  const text = JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

function expectation({ keyword, schema, parentSchema }: ErrorObject): string {
  const limit = typeof schema === 'number' ? schema.toLocaleString('en-US') : '';
  const exact = parentSchema?.['minItems'] === parentSchema?.['maxItems'];
  const expectations: Record<string, () => string> = {
    type: () =>
      [schema]
        .flat()
        .map((type) => TYPE_WORDS[String(type)])
        .join(' or '),
    enum: () => `one of ${(schema as string[]).join(', ')}`,
    const: () => JSON.stringify(schema),
    minimum: () => `at least ${limit}`,
    maximum: () => `at most ${limit}`,
    exclusiveMinimum: () => `more than ${limit}`,
    minItems: () => `a list of ${exact ? '' : 'at least '}${limit}`,
    maxItems: () => (exact ? `a list of ${limit}` : `no more than the limit of ${limit} entries`),
    minLength: () => 'some text',
    maxLength: () => `no more than ${limit} characters`,
    not: () => 'a scale other than zero',
    pattern: () => 'a colour such as "#d9794a"',
  };
  return expectations[keyword]?.() ?? `a value that passes "${keyword}"`;
}

function pathOf(root: Json, pointer: string): JsonPath {
  let value: Json | undefined = root;
  return pointer
    .split('/')
    .slice(1)
    .map((escaped) => {
      const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
      const step = Array.isArray(value) ? Number(key) : key;
      value = (value as Record<string, Json>)[step];
      return step;
    });
}

function findingOf(root: Json, error: ErrorObject): Finding {
  const at = pathOf(root, error.instancePath);
  if (error.keyword === 'required') {
    return { at, message: `The key ${JSON.stringify(error.params['missingProperty'])} is missing.` };
  }
  return { at, message: `Expected ${expectation(error)}, found ${describeValue(error.data)}.` };
}

/** With `thorough`, every error and not only the first. Gathering them is quadratic, so keep it to small files. */
export function schemaErrors(reference: string, value: Json, thorough: boolean): Finding[] {
  if (passesSchema(reference, value)) return [];
  const validate = validatorOf(reference, thorough);
  void validate(value);
  const findings = (validate.errors ?? [])
    .filter(({ keyword }) => keyword !== 'if')
    .map((error) => findingOf(value, error));
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}
