import { ToppleError } from '../../../src-shared/api/failure.ts';
import { stackOf } from '../../../src-shared/model/problem.ts';
import { api } from './api.ts';

let lastLogged = '';

/** Main has logged a request's failure already. An error that comes on every frame is logged once. */
export function logError(error: unknown): void {
  const text = stackOf(error);
  if (error instanceof ToppleError || text === lastLogged) return;
  lastLogged = text;
  api.logError(text).catch(() => {});
}

/** Returns a function that stops. */
export function logUncaughtErrors(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('error', ({ error, message }) => logError(error ?? message), { signal });
  addEventListener('unhandledrejection', ({ reason }) => logError(reason), { signal });
  return () => listening.abort();
}
