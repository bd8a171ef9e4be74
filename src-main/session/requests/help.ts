import type { HelpRequests } from '../../../src-shared/api/help.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import type { Host } from '../host.ts';
import { about, log, logFile } from '../log.ts';
import { showInFolder } from '../show-files.ts';
import { text, type Check } from './argument-checks.ts';

export const HELP_ARGUMENTS: Record<keyof HelpRequests, Check[]> = {
  about: [],
  logError: [text],
  showLog: [],
};

export function helpRequests(host: Host): Pick<Api, keyof HelpRequests> {
  return {
    about: async () => about(),
    logError: async (error) => {
      log('error', `In the page: ${error}`);
      return null;
    },
    showLog: () => showInFolder(host, logFile()),
  };
}
