import type { KeptPlaytest, PlaytestRequests } from '../../../src-shared/api/playtests.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import type { Json } from '../../../src-shared/model/json.ts';
import { PLAYTEST } from '../../documents/formats.ts';
import { passesSchema } from '../../documents/passes-schema.ts';
import { readPlaytest } from '../../documents/playtest.ts';
import { RecordStore } from '../../files/record-store.ts';
import type { OpenProject } from '../open-project.ts';
import { listOf, passes, record, text, type Check } from './argument-checks.ts';

const KEPT: Check = record({ file: text, checked: listOf(text), playtest: record({ player: text }) });

export const PLAYTEST_ARGUMENTS: Record<keyof PlaytestRequests, Check[]> = {
  playtests: [text],
  readPlaytest: [text, text, text],
  keepPlaytest: [text, KEPT],
  removePlaytest: [text, text],
};

const isWhole = (kept: KeptPlaytest): boolean =>
  passes(KEPT, kept) && passesSchema(PLAYTEST.schema, kept.playtest as unknown as Json);

export function playtestRequests(opened: (root: string) => OpenProject): Pick<Api, keyof PlaytestRequests> {
  const storeOf = (root: string): RecordStore<KeptPlaytest> =>
    new RecordStore('playtests', opened(root).project.root);
  return {
    playtests: async (root) =>
      (await storeOf(root).list())
        .filter(isWhole)
        .map(({ file, playtest, checked }) => ({ file, playtest, checked })),
    readPlaytest: async (root, file, base64) =>
      readPlaytest(Buffer.from(base64, 'base64'), file, (await opened(root).project.manifest()).value),
    keepPlaytest: async (root, { file, playtest, checked }) => {
      await storeOf(root).put(playtest.player, { file, playtest, checked });
      return null;
    },
    removePlaytest: async (root, player) => {
      await storeOf(root).remove(player);
      return null;
    },
  };
}
