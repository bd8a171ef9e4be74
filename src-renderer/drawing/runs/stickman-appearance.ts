import { FALLING } from '../../../src-shared/sim/stickman/measures.ts';
import type { StickmanView } from '../../../src-shared/sim/stickman/view.ts';
import type { StickmanAppearance, Mood } from '../stickman.ts';

/** Ticks for which his mouth is open, and then shut, as he talks. */
const SYLLABLE_TICKS = 8;

function moodOf({ mode, flinching, velocity, saying }: StickmanView, tick: number): Mood {
  if (mode === 'ragdoll') return 'dazed';
  if (flinching || mode === 'landing' || mode === 'rising') return 'wincing';
  if (mode === 'air' && velocity[1] > FALLING.cushionSpeed) return 'alarmed';
  return saying !== null && Math.floor(tick / SYLLABLE_TICKS) % 2 === 0 ? 'talking' : 'calm';
}

export function appearanceOf(view: StickmanView, tick: number): StickmanAppearance {
  return { ...view, mood: moodOf(view, tick) };
}
