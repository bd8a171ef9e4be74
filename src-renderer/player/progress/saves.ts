import { progressFromText, progressToText, type Progress } from './progress.ts';

export interface Saved {
  progress: Progress;
  muted: boolean;
  /** False once the browser has refused access to storage. Progress then lasts only until the page closes. */
  lasting: boolean;
}

type Shelf = Pick<Storage, 'getItem' | 'setItem'>;

/** One pack's progress, and the mute that all packs share. */
export class Saves {
  private saved: Saved = { progress: progressFromText(''), muted: false, lasting: true };
  private readonly listeners = new Set<() => void>();
  private readonly keys: { progress: string; muted: string };

  /** `shelf` is a function because even reading `localStorage` throws where it is forbidden. */
  constructor(
    realm: string,
    packKey: string,
    private readonly shelf: () => Shelf,
  ) {
    this.keys = { progress: `${realm}:progress:${packKey}`, muted: `${realm}:muted` };
    this.reload();
  }

  readonly current = (): Saved => this.saved;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly reload = (): void => {
    if (!this.saved.lasting) return;
    this.withShelf((shelf) =>
      this.change({
        progress: progressFromText(shelf.getItem(this.keys.progress) ?? ''),
        muted: shelf.getItem(this.keys.muted) === 'true',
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
      this.withShelf((shelf) => shelf.setItem(this.keys.progress, progressToText(progress)));
  }

  toggleMute(): void {
    this.change({ muted: !this.saved.muted });
    this.withShelf((shelf) => shelf.setItem(this.keys.muted, String(this.saved.muted)));
  }

  private withShelf(act: (shelf: Shelf) => void): void {
    try {
      act(this.shelf());
    } catch {
      this.change({ lasting: false });
    }
  }

  private change(changes: Partial<Saved>): void {
    this.saved = { ...this.saved, ...changes };
    this.listeners.forEach((listener) => listener());
  }
}
