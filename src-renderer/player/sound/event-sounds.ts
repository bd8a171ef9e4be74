import type { ShownEvent } from '../../../src-shared/feel/splashes.ts';
import { shareBetween } from '../../../src-shared/math/scalar.ts';
import type { SoundEvent } from '../../../src-shared/model/artwork-slots.ts';
import { entryOf, NO_TUNING, type Bird, type CastEntry } from '../../../src-shared/model/tuning.ts';
import type { BodySpec } from '../../../src-shared/sim/body-spec.ts';
import type { Sound } from '../../audio/sounds.ts';

/** Units per second of approach: the softest hit that is heard, and the loudest. */
const HIT_SPEED = [90, 900] as const;

/** Randomises the pitch slightly, so that no two hits sound the same. */
function varied(event: SoundEvent, of?: CastEntry, volume = 1): Sound[] {
  return [{ event, of, volume, semitones: Math.random() * 4 - 2 }];
}

/** `bodyOf` knows the level's own bodies, and not the birds. `shot` is the bird that was launched last. */
export function soundsOf(
  event: ShownEvent,
  bodyOf: (id: string) => BodySpec | undefined,
  tuning = NO_TUNING,
  shot?: Bird,
): Sound[] {
  const materialOf = (id: string): CastEntry | undefined => {
    const material = bodyOf(id)?.material;
    return material === undefined ? undefined : entryOf(tuning, 'materials', material);
  };
  const pigKind = bodyOf(event.id)?.pigKind;
  const pig = pigKind === undefined ? undefined : entryOf(tuning, 'pigs', pigKind);
  if (event.type === 'hit') {
    const volume = Math.sqrt(shareBetween(event.speed, ...HIT_SPEED));
    return volume > 0 ? varied('hit', materialOf(event.id) ?? materialOf(event.other), volume) : [];
  }
  if (event.type === 'destroyed') {
    if (event.by === 'collected') return [{ event: 'collect' }];
    if (pig) return varied('destroyed', pig);
    const material = materialOf(event.id);
    return material && event.by !== 'left_world' ? varied('break', material) : [];
  }
  if (event.type === 'damaged') return pig ? varied('hurt', pig) : [];
  if (event.type === 'landed') return varied('landing', undefined, shareBetween(event.speed, ...HIT_SPEED));
  if (event.type === 'ragdoll') return varied('knocked_down');
  if (event.type === 'joint_broken')
    return event.by === 'end' ? [] : varied(event.by === 'cut' ? 'cut' : 'snap');
  if (event.type === 'splash') return varied('splash', undefined, Math.min(1, event.strength));
  if (event.type === 'launched') return varied('launch', shot);
  if (event.type === 'ability') return varied('ability', shot);
  if (event.type === 'exploded') return varied('blast');
  if (event.type === 'goal_progress')
    return event.gained && event.done <= event.needed
      ? [{ event: event.done === event.needed ? 'goal_met' : 'goal_progress' }]
      : [];
  if (event.type === 'ordered') return [{ event: 'order' }];
  if (event.type === 'points') return event.points > 0 ? [{ event: 'points' }] : [];
  if (event.type === 'message') return [{ event: 'message' }];
  if (event.type === 'won') return [{ event: 'win' }];
  return event.type === 'lost' ? [{ event: 'lose' }] : [];
}
