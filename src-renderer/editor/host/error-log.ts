import { ToppleError } from '../../../src-shared/api/failure.ts';
import { stackOf } from '../../../src-shared/model/problem.ts';
import { api } from './api.ts';

let lastLogged = '';

/** Skips failed requests, which main has already logged, and repeats, so an error on every frame is logged once. */
export function logError(error: unknown): void {
  const text = stackOf(error);
  if (error instanceof ToppleError || text === lastLogged) return;
  lastLogged = text;
  api.logError(text).catch(() => {});
}

export function logUncaughtErrors(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('error', ({ error, message }) => logError(error ?? message), { signal });
  addEventListener('unhandledrejection', ({ reason }) => logError(reason), { signal });
  return () => listening.abort();
}
