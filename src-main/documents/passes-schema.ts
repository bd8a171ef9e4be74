import type { Json } from '../../src-shared/model/json.ts';
import { validatorOf } from './validators.ts';

/** The build replaces this module with code that is already compiled: see build/precompile-schemas.ts. */
export function passesSchema(reference: string, value: Json): boolean {
  return validatorOf(reference, false)(value);
}
