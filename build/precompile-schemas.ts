import standalone from 'ajv/dist/standalone/index.js';
import { normalizePath, type Plugin } from 'vite';
import { SCHEMAS } from '../src-main/documents/schemas.ts';
import { createAjv } from '../src-main/documents/validators.ts';
import { fromRoot } from './paths.ts';

function compiled(): string {
  // Only pass or fail is needed here. A file that fails is validated again to get its errors.
  const ajv = createAjv({ verbose: false, messages: false, inlineRefs: false, code: { source: true } });
  const code = standalone(ajv, Object.fromEntries(SCHEMAS.map(({ $id }) => [$id!, $id!])));
  return `
    import { validatorOf } from './validators.ts';
    const compiled = {};
    ${code.replaceAll('exports[', 'compiled[')};
    export const passesSchema = (reference, value) => (compiled[reference] ?? validatorOf(reference, false))(value);`;
}

/** Compiles the JSON Schemas at build time, which would otherwise be the largest part of every start. */
export function precompileSchemas(): Plugin {
  const id = normalizePath(fromRoot('src-main/documents/passes-schema.ts'));
  return { name: 'precompile-schemas', load: { filter: { id }, handler: compiled } };
}
