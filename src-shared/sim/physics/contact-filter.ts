import RAPIER from '@dimforge/rapier2d-deterministic-compat';

/** Two colliders that do not push each other for now. */
export interface IgnoredPair {
  /** The body that `mover` belongs to. */
  body: number;
  mover: number;
  solid: number;
  /** The engine still sweeps the mover's path, and ends the step where it would enter the solid. */
  swept: boolean;
}

/** The engine calls this hook only for the contacts of colliders in the ignored pairs. */
export class ContactFilter implements RAPIER.PhysicsHooks {
  pairs: readonly IgnoredPair[] = [];

  constructor(private readonly world: RAPIER.World) {}

  ignore(pairs: readonly IgnoredPair[]): void {
    if (pairs.length + this.pairs.length === 0) return;
    const before = new Set(this.pairs.map(({ mover }) => mover));
    const now = new Set(pairs.map(({ mover }) => mover));
    for (const mover of before) if (!now.has(mover)) this.hook(mover, RAPIER.ActiveHooks.NONE);
    for (const mover of now)
      if (!before.has(mover)) this.hook(mover, RAPIER.ActiveHooks.FILTER_CONTACT_PAIRS);
    this.pairs = pairs;
  }

  /** Call before a body is removed, since the engine reuses its collider handles. */
  forget(removed: number): void {
    this.pairs = this.pairs.filter(({ body }) => body !== removed);
  }

  filterContactPair(a: number, b: number): RAPIER.SolverFlags | null {
    const pair = this.pairs.find(
      ({ mover, solid }) => (mover === a && solid === b) || (mover === b && solid === a),
    );
    if (!pair) return RAPIER.SolverFlags.COMPUTE_IMPULSE;
    return pair.swept ? RAPIER.SolverFlags.EMPTY : null;
  }

  filterIntersectionPair(): boolean {
    return true;
  }

  private hook(collider: number, hooks: RAPIER.ActiveHooks): void {
    this.world.getCollider(collider).setActiveHooks(hooks);
  }
}
