import { progressFromText, progressToText, type Progress } from './progress.ts';
import { FULL_VOLUME, volumeFromText, type Volume } from './volume.ts';

export interface Saved {
  progress: Progress;
  muted: boolean;
  volume: Volume;
  /** False once the browser has refused access to storage. Progress then lasts only until the page closes. */
  lasting: boolean;
}

export type KeyValueStore = Pick<Storage, 'getItem' | 'setItem'>;

/** One pack's progress, and the mute and the volume that all packs share. */
export class Saves {
  private saved: Saved = { progress: progressFromText(''), muted: false, volume: FULL_VOLUME, lasting: true };
  private readonly listeners = new Set<() => void>();
  private readonly keys: Record<'progress' | 'muted' | keyof Volume, string>;

  /** `storage` is a function because even reading `localStorage` throws where it is forbidden. */
  constructor(
    realm: string,
    packKey: string,
    private readonly storage: () => KeyValueStore,
  ) {
    this.keys = {
      progress: `${realm}:progress:${packKey}`,
      muted: `${realm}:muted`,
      effects: `${realm}:volume:effects`,
      music: `${realm}:volume:music`,
    };
    this.reload();
  }

  readonly current = (): Saved => this.saved;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly reload = (): void => {
    if (!this.saved.lasting) return;
    this.withStorage((storage) =>
      this.change({
        progress: progressFromText(storage.getItem(this.keys.progress) ?? ''),
        muted: storage.getItem(this.keys.muted) === 'true',
        volume: {
          effects: volumeFromText(storage.getItem(this.keys.effects)),
          music: volumeFromText(storage.getItem(this.keys.music)),
        },
      }),
    );
  };

  /** Reloads before editing, so that two tabs do not overwrite each other's wins. */
  update(edit: (progress: Progress) => Progress): void {
    this.reload();
    const progress = edit(this.saved.progress);
    this.change({ progress });
    // After a failed read, writing would replace progress that was never seen.
    if (this.saved.lasting)
      this.withStorage((storage) => storage.setItem(this.keys.progress, progressToText(progress)));
  }

  toggleMute(): void {
    this.change({ muted: !this.saved.muted });
    this.withStorage((storage) => storage.setItem(this.keys.muted, String(this.saved.muted)));
  }

  setVolume(channel: keyof Volume, volume: number): void {
    this.change({ volume: { ...this.saved.volume, [channel]: volume } });
    this.withStorage((storage) => storage.setItem(this.keys[channel], String(volume)));
  }

  private withStorage(act: (storage: KeyValueStore) => void): void {
    try {
      act(this.storage());
    } catch {
      this.change({ lasting: false });
    }
  }

  private change(changes: Partial<Saved>): void {
    this.saved = { ...this.saved, ...changes };
    this.listeners.forEach((listener) => listener());
  }
}
