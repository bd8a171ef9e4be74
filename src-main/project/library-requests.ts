import type { LibraryRequests } from '../../src-shared/library-api.ts';
import type { Check } from './argument-checks.ts';
import type { Handlers } from './level-requests.ts';
import type { OpenProject } from './open-project.ts';

export const LIBRARY_ARGUMENTS: Record<keyof LibraryRequests, Check[]> = {};

/** The requests that act on the props, images and structures of an open project. */
export function libraryRequests(
  _openedAt: (root: string) => OpenProject,
): Pick<Handlers, keyof LibraryRequests> {
  return {};
}
