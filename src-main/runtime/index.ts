// The entry point for games. It is in src-main because it shares the document reader. Neither uses any Node API.
import * as constants from '../../src-shared/sim/constants.ts';
import type * as Contract from './contract.ts';
import * as files from './pack-files.ts';
import * as pack from './pack.ts';

export const { loadPack, PackError, TICKS_PER_SECOND }: typeof Contract = {
  loadPack: pack.loadPack,
  PackError: files.PackError,
  TICKS_PER_SECOND: constants.TICKS_PER_SECOND,
};
