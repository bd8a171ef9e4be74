import { isJsonObject } from '../../../src-shared/model/json.ts';
import { newPlaytest } from '../../../src-shared/model/playtest.ts';
import type { Playtest } from '../../../src-shared/model/scene.ts';
import type { KeyValueStore } from '../progress/saves.ts';

/** `randomUUID` is missing from a page that is served without HTTPS. */
function newPlayerId(): string {
  return [...crypto.getRandomValues(new Uint8Array(8))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
}

/** What a playtest has recorded so far. It stays in the browser's storage, or without that until the page closes. */
export class PlaytestLog {
  private playtest: Playtest;
  private readonly listeners = new Set<() => void>();
  private readonly key: string;

  constructor(
    pack: { key: string; name: string },
    scripted: boolean,
    private readonly storage: () => KeyValueStore,
  ) {
    this.key = `topple-playtest:log:${pack.key}`;
    this.playtest = this.stored() ?? newPlaytest(pack, newPlayerId(), scripted);
  }

  readonly current = (): Playtest => this.playtest;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** With whatever another tab has added. */
  latest(): Playtest {
    const stored = this.stored();
    return stored && stored.revision >= this.playtest.revision ? stored : this.playtest;
  }

  update(change: (playtest: Playtest) => Playtest): void {
    const before = this.latest();
    this.playtest = { ...change(before), revision: before.revision + 1 };
    try {
      this.storage().setItem(this.key, JSON.stringify(this.playtest));
    } catch {
      // It is still in memory, and can still be saved.
    }
    this.listeners.forEach((listener) => listener());
  }

  private stored(): Playtest | null {
    try {
      const stored: unknown = JSON.parse(this.storage().getItem(this.key) ?? '');
      return isJsonObject(stored) && Array.isArray(stored['levels']) ? (stored as unknown as Playtest) : null;
    } catch {
      return null;
    }
  }
}
