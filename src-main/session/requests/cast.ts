import { SWAP_MANNERS, type CastRequests } from '../../../src-shared/api/cast.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import { CAST_GROUPS } from '../../../src-shared/model/built-in-cast.ts';
import { libraryUses, swapEntry } from '../../project/cast-files.ts';
import { changeTuning } from '../../project/tuning-file.ts';
import type { OpenProject } from '../open-project.ts';
import {
  anyObject,
  flag,
  listOf,
  name,
  oneOf,
  orNull,
  record,
  text,
  tupleOf,
  type Check,
} from './argument-checks.ts';

const group = oneOf(CAST_GROUPS);

const path: Check = {
  anyOf: [
    tupleOf([oneOf(['launch']), oneOf(['speed'])]),
    tupleOf([group, text]),
    tupleOf([group, text, text]),
  ],
};

/** The file is validated against its schema before it is written. */
const value = orNull({ anyOf: [{ type: 'number' }, text, flag, anyObject] });

export const CAST_ARGUMENTS: Record<keyof CastRequests, Check[]> = {
  changeTuning: [text, listOf(record({ path, from: value, to: value }))],
  libraryUses: [text, record({ group, id: text })],
  swapEntry: [text, record({ group, id: text, to: name }), oneOf(SWAP_MANNERS)],
};

export function castRequests(opened: (root: string) => OpenProject): Pick<Api, keyof CastRequests> {
  return {
    changeTuning: async (root, changes) => {
      await changeTuning(opened(root).project.root, changes);
      return opened(root).overview.view();
    },
    libraryUses: async (root, entry) => libraryUses(opened(root).project, entry),
    swapEntry: async (root, swap, manner) => swapEntry(opened(root).project, swap, manner).then(() => null),
  };
}
