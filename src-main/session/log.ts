import logger from 'electron-log/node';
import { homedir, release, type } from 'node:os';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import type { About } from '../../src-shared/api/help.ts';
import { stackOf } from '../../src-shared/model/problem.ts';
import { dataFolder } from '../app-paths.ts';

/** At this size the log is rotated to topple.old.log, replacing the previous one. */
const MAX_BYTES = 1024 * 1024;
const MAX_ENTRY_LENGTH = 8000;

let isStarted = false;

export const logFile = (): string => join(dataFolder(), 'logs', 'topple.log');

export function about(): About {
  const { electron, node } = process.versions;
  return {
    version: manifest.version,
    runtime: electron ? `Electron ${electron}` : `Node ${node}`,
    system: `${type()} ${release()} ${process.arch}`,
    dataFolder: dataFolder(),
    logFile: logFile(),
  };
}

/** The log is made to be sent to others, so the home folder, which often holds the user's name, is written as ~. */
export function log(level: 'info' | 'warn' | 'error', text: string): void {
  if (isStarted)
    logger[level](text.replaceAll(join(homedir(), '/'), join('~', '/')).slice(0, MAX_ENTRY_LENGTH));
}

const logCrash = (error: unknown): void => log('error', `Uncaught in the main process: ${stackOf(error)}`);

/** Starts logging, and returns a function that stops it. Commands that do not call this leave no log. */
export function startLog(): () => void {
  logger.transports.console.level = false;
  Object.assign(logger.transports.file, { resolvePathFn: logFile, maxSize: MAX_BYTES });
  isStarted = true;
  const { version, runtime, system } = about();
  log('info', `Topple ${version} started: ${runtime}, ${system}`);
  process.on('uncaughtExceptionMonitor', logCrash);
  return () => {
    isStarted = false;
    process.off('uncaughtExceptionMonitor', logCrash);
  };
}
