import type { Touch } from './contacts.ts';

/** An upper bound on collider numbers, so that two of them pack exactly into one key. */
const COLLIDER_LIMIT = 0x4000000;

/** The pairs of colliders in contact, kept up to date from the engine's start and stop events. */
export class TouchTable {
  /** The pairs that stopped touching since this was last set to zero. */
  parted = 0;
  private readonly colliders = new Map<number, { body: number; number: number }>();
  private readonly touching = new Map<number, Touch>();
  private collidersMade = 0;

  all(): Iterable<Touch> {
    return this.touching.values();
  }

  addBody(body: number, colliders: number[]): void {
    for (const handle of colliders) this.colliders.set(handle, { body, number: this.collidersMade++ });
  }

  removeBody(body: number, colliders: number[]): void {
    for (const [key, touch] of this.touching) {
      if (touch.a === body || touch.b === body) this.touching.delete(key);
    }
    for (const handle of colliders) this.colliders.delete(handle);
  }

  add(touch: Touch): void {
    this.touching.set(this.keyOf(touch), touch);
  }

  readonly note = (colliderA: number, colliderB: number, started: boolean): void => {
    const a = this.colliders.get(colliderA)?.body;
    const b = this.colliders.get(colliderB)?.body;
    if (a === undefined || b === undefined) return;
    const touch = { a, b, colliderA, colliderB };
    if (started) this.add(touch);
    else if (this.touching.delete(this.keyOf(touch))) this.parted++;
  };

  private keyOf({ colliderA, colliderB }: Touch): number {
    const first = this.colliders.get(colliderA)!.number;
    const second = this.colliders.get(colliderB)!.number;
    return Math.min(first, second) * COLLIDER_LIMIT + Math.max(first, second);
  }
}
