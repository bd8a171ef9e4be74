import type { CastRef } from '../../../src-shared/model/cast-uses.ts';

export interface ProblemRow {
  severity: 'error' | 'warning';
  message: string;
  /** Objects of the open level. */
  ids: string[];
  /** Another level, or levels.json. */
  file?: string;
  fix?: 'resolve' | 'find_folder' | 'relink';
  /** A name that nothing defines, which can be defined or replaced. */
  undefinedName?: CastRef;
}
