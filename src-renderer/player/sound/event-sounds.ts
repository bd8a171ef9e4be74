import type { ShownEvent } from '../../../src-shared/feel/splashes.ts';
import { shareBetween } from '../../../src-shared/math/scalar.ts';
import type { BuiltInMaterial } from '../../../src-shared/model/built-in-cast.ts';
import type { Material } from '../../../src-shared/model/scene.ts';
import { entryOf, NO_TUNING } from '../../../src-shared/model/tuning.ts';
import type { BodySpec } from '../../../src-shared/sim/body-spec.ts';
import type { Sound } from './speaker.ts';
import type { VoiceName } from './voices.ts';

const MATERIAL_VOICES: Record<BuiltInMaterial, { hit: VoiceName; broken: VoiceName }> = {
  wood: { hit: 'knock', broken: 'splinter' },
  stone: { hit: 'clack', broken: 'crumble' },
  ice: { hit: 'clink', broken: 'shatter' },
  metal: { hit: 'clang', broken: 'clang' },
  rubber: { hit: 'boing', broken: 'pop' },
  cardboard: { hit: 'thud', broken: 'splinter' },
  none: { hit: 'knock', broken: 'splinter' },
};

/** Units per second of approach: the softest hit that is heard, and the loudest. */
const HIT_SPEED = [90, 900] as const;

const NOTE_SECONDS = 0.12;

function tune(...semitones: number[]): Sound[] {
  return semitones.map((note, place) => ({ voice: 'note', semitones: note, after: place * NOTE_SECONDS }));
}

/** Randomises the pitch slightly, so that no two hits sound the same. */
function varied(voice: VoiceName, volume = 1): Sound[] {
  return [{ voice, volume, semitones: Math.random() * 4 - 2 }];
}

/** `bodyOf` knows the level's own bodies, and not the birds. */
export function soundsOf(
  event: ShownEvent,
  bodyOf: (id: string) => BodySpec | undefined,
  tuning = NO_TUNING,
): Sound[] {
  const voicesOf = (material: Material): { hit: VoiceName; broken: VoiceName } =>
    MATERIAL_VOICES[entryOf(tuning, 'materials', material).base];
  const body = bodyOf(event.id);
  if (event.type === 'hit') {
    const material = body?.material ?? bodyOf(event.other)?.material;
    const volume = Math.sqrt(shareBetween(event.speed, ...HIT_SPEED));
    return volume > 0 ? varied(material ? voicesOf(material).hit : 'thud', volume) : [];
  }
  if (event.type === 'destroyed') {
    if (body?.kind === 'pig') return varied('pop');
    return body?.material && event.by !== 'left_world' ? varied(voicesOf(body.material).broken) : [];
  }
  if (event.type === 'damaged') return body?.kind === 'pig' ? varied('oink') : [];
  if (event.type === 'landed') return varied('thud', shareBetween(event.speed, ...HIT_SPEED));
  if (event.type === 'joint_broken')
    return event.by === 'end' ? [] : varied(event.by === 'cut' ? 'snip' : 'snap');
  if (event.type === 'splash') return varied('splash', Math.min(1, event.strength));
  if (event.type === 'launched') return varied('launch');
  if (event.type === 'ability') return varied('ability');
  if (event.type === 'exploded') return varied('blast');
  if (event.type === 'won') return tune(0, 7, 4, 9, 12);
  return event.type === 'lost' ? tune(-5, -8, -10, -15) : [];
}
