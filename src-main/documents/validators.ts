import { Ajv, type Options, type ValidateFunction } from 'ajv';
import { SCHEMAS } from './schemas.ts';

export function createAjv(options: Options): Ajv {
  return new Ajv({
    schemas: SCHEMAS,
    verbose: true,
    strict: false,
    // A test checks the schemas themselves.
    validateSchema: false,
    meta: false,
    formats: { path: true },
    ...options,
  });
}

const compilers = new Map<boolean, Ajv>();

/** `reference` is a schema's id, or one of its definitions. */
export function validatorOf(reference: string, allErrors: boolean): ValidateFunction {
  if (!compilers.has(allErrors)) compilers.set(allErrors, createAjv({ allErrors }));
  return compilers.get(allErrors)!.getSchema(reference)!;
}
