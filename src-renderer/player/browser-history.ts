import { sameData } from '../../src-shared/model/json.ts';

/** A place as plain data, which outlasts a reload. A level goes by its key, and an episode by that of its first level. */
export type Address = [screen: string, key?: string];

/**
 * Keeps one entry of the browser's history for each screen on the way from the title to the one that is shown, so that
 * Back leads up and never through the levels played. The address stays the same, which also works from file://.
 */
export class BrowserHistory {
  private wanted: Address[];
  /** True while a move that this asked for is under way, since `history.go` returns before it is made. */
  private isMoving = false;

  constructor(private readonly history: Pick<History, 'state' | 'go' | 'pushState' | 'replaceState'>) {
    this.wanted = this.trail;
  }

  /** The screens up to the current entry. An entry that the game has not written is the title. */
  get trail(): Address[] {
    return (this.history.state as { trail?: Address[] } | null)?.trail ?? [['title']];
  }

  show(trail: Address[]): void {
    this.wanted = trail;
    if (!this.isMoving) this.catchUp();
  }

  /** Call it on `popstate`. Returns where the player has gone, or null if it was this that moved. */
  arrive(): Address | null {
    if (!this.isMoving) return this.trail.at(-1)!;
    this.isMoving = false;
    this.catchUp();
    return null;
  }

  private catchUp(): void {
    const { history, trail, wanted } = this;
    const differs = trail.findIndex((address, depth) => !sameData(address, wanted[depth]));
    // The first entry that differs is written over, and those after it are left behind.
    const kept = differs < 0 ? trail.length : Math.min(differs + 1, wanted.length);
    if (kept < trail.length) {
      this.isMoving = true;
      return history.go(kept - trail.length);
    }
    if (differs >= 0) history.replaceState({ trail: wanted.slice(0, kept) }, '');
    for (let depth = kept; depth < wanted.length; depth++)
      history.pushState({ trail: wanted.slice(0, depth + 1) }, '');
  }
}
