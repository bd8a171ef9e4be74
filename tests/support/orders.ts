import type { BirdKind, Order, SceneObject } from '../../src-shared/model/scene.ts';
import { area, man } from './behaviours.ts';
import { ground, levelOf, sling } from './levels.ts';

/** A stickman who takes orders must be sent from 700 to the area round 1300. */
export const errand = (birds: BirdKind[] = [], ...others: SceneObject[]) =>
  levelOf(
    [
      ground(),
      sling(birds),
      man(700, [], { takes_orders: true }),
      area('home', [1300, 900], [200, 200]),
      ...others,
    ],
    { goals: [{ goal: 'deliver', objects: ['man'], area: 'home' }] },
  );

export const runHome = (at = 0.5, shots = 0): Order => ({
  stickman: 'man',
  do: 'run_to',
  x: 1300,
  after_shots: shots,
  at,
});
