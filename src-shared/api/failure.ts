import type { Problem } from '../model/problem.ts';

export interface Failure {
  code: 'invalid' | 'changed_on_disk' | 'refused' | 'file_system' | 'cancelled' | 'host_lost' | 'internal';
  message: string;
  problems: Problem[];
  /** The project that failed to open. */
  root?: string;
}

export class ToppleError extends Error {
  constructor(
    readonly code: Failure['code'],
    message: string,
    readonly problems: Problem[] = [],
    readonly root?: string,
  ) {
    super(message);
  }
}
