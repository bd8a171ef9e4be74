import type { Progress } from '../analysis/pool.ts';
import type { Failure } from './failure.ts';
import type { RequestName } from './requests.ts';

export type HostEvent =
  | { type: 'command'; command: string }
  /** Browser only, sent by the transport itself: the connection to the host was lost or restored. */
  | { type: 'connection'; lost: boolean }
  | { type: 'export_progress'; progress: Progress }
  | { type: 'project_changed'; root: string }
  | { type: 'save_and_close' }
  | { type: 'discard_and_close' }
  /** The system asked the application to open a project, or a file in one: see `takeRequestedFile`. */
  | { type: 'open'; root: string };

/** Identifies the tab that a request comes from. It is not a credential; the token is. */
export const EDITOR_HEADER = 'topple-editor';

/** Failures travel as values, because neither transport keeps an error's fields. */
export type Answer<Value> = { ok: true; value: Value } | { ok: false; failure: Failure };

/** What each host gives the page. */
export interface Transport {
  host: 'electron' | 'browser';
  request(name: RequestName, args: unknown[]): Promise<Answer<unknown>>;
  onEvent(listener: (event: HostEvent) => void): void;
  /** Browser only: reconnects using the token in a new launch's URL. Rejects with the reason if it cannot. */
  reconnect?(address: string): Promise<void>;
}
