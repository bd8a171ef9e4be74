import type { AbilityKind } from './scene.ts';
import type { Bird } from './tuning.ts';

const SUMMARIES: Record<AbilityKind, (bird: Bird) => string> = {
  none: () => 'No ability',
  dash: () => 'Tap to dash',
  split: ({ splits }) => `Tap to split in ${splits}`,
  explode: () => 'Tap to explode',
  drop: ({ id }) => `Tap to drop ${id === 'matilda' ? 'an egg' : 'a bomb'}`,
  return: () => 'Tap to come back',
  inflate: () => 'Tap to inflate',
};

/** What a tap does, for designers. */
export function abilitySummary(bird: Bird): string {
  return SUMMARIES[bird.ability](bird);
}
