import { reachOf } from '../../src-shared/math/outline.ts';
import { seedFromText } from '../../src-shared/math/random.ts';
import type { Material } from '../../src-shared/model/scene.ts';
import type { RunEvent } from '../../src-shared/sim/events.ts';
import type { BodyView } from '../../src-shared/sim/run.ts';
import type { Burst } from '../art/bursts.ts';
import { THEME } from '../art/theme.ts';

export function burstFor(event: RunEvent, bodies: BodyView[]): Burst | null {
  if (event.type !== 'exploded' && event.type !== 'destroyed' && event.type !== 'vanished') return null;
  const base = {
    point: event.point,
    seed: seedFromText(event.id),
    age: 0,
    points: event.type === 'destroyed' ? event.points : 0,
  };
  if (event.type === 'exploded') return { ...base, kind: 'fire', radius: event.radius, colour: '#ff9c33' };

  const spec = bodies.find((body) => body.spec.id === event.id)?.spec;
  if (!spec || spec.kind === 'limb' || (event.by === 'left_world' && spec.kind !== 'pig')) return null;
  const radius = reachOf(spec.outline);
  if (spec.kind === 'prop')
    return { ...base, kind: 'shards', radius, colour: THEME.materials[spec.variety as Material].fill };
  return {
    ...base,
    kind: 'puff',
    radius: radius * 2,
    colour: spec.kind === 'pig' ? THEME.pig.fill : '#ffffff',
  };
}
