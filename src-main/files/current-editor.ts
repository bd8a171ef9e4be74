import { AsyncLocalStorage } from 'node:async_hooks';

const editors = new AsyncLocalStorage<string>();

/** Runs a request on behalf of one editor: a window, or a browser's tab. */
export function asEditor<Result>(id: string, request: () => Result): Result {
  return editors.run(id, request);
}

/** The id of the editor whose request is running. */
export function currentEditor(): string {
  return editors.getStore() ?? 'command-line';
}
