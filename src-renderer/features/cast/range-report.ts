import { formatScore } from '../../../src-shared/model/format-score.ts';
import type { CastGroup } from '../../../src-shared/model/built-in-cast.ts';
import { plural } from '../../../src-shared/model/problem.ts';
import { massOf } from '../../../src-shared/sim/body-spec.ts';
import { formatKilograms } from './quantities.ts';
import { isShotHit, SUBJECT, type Trial } from './range.ts';

export interface Report {
  /** A sentence. */
  verdict: string;
  figures: Record<string, string>;
}

const formatMomentum = (amount: number): string => `${amount.toFixed(1)} kg·m/s`;

/** `noun` is what the subject is called at the start of a sentence. */
function subjectVerdict({ bodies, events }: Trial, noun: string): string {
  const { gone, health, spec } = bodies.find((body) => body.spec.id === SUBJECT)!;
  if (gone === 'left_world') return `${noun} is knocked off the range.`;
  if (gone) return `${noun} is destroyed by one shot.`;
  if (!spec.breaks) return `${noun} never breaks.`;
  if (health < 1) {
    const shots = Math.ceil(1 / (1 - health));
    return `${noun} is left with ${Math.max(1, Math.floor(health * 100))}% of its hit points, so it takes about ${shots} such shots.`;
  }
  const isHit = events.filter(isShotHit).some(({ id, other }) => id === SUBJECT || other === SUBJECT);
  return isHit ? `${noun} is unharmed: the hit is under its threshold.` : `${noun} is not hit.`;
}

function shotVerdict({ bodies }: Trial): string {
  const blocks = bodies.filter(({ spec }) => spec.kind === 'prop');
  const broken = blocks.filter(({ gone }) => gone === 'damage').length;
  const { gone, health } = bodies.find(({ spec }) => spec.kind === 'pig')!;
  const fate = gone ? 'destroys' : health < 1 ? 'hurts' : 'does not harm';
  return `It breaks ${broken} of ${plural(blocks.length, 'block')}, and ${fate} the target.`;
}

/** What a trial shows about the entry that is tried. */
export function reportOn(trial: Trial, tried: CastGroup): Report {
  const { events, bodies } = trial;
  const hardest = Math.max(0, ...events.filter(isShotHit).map(({ momentum }) => momentum));
  const concerns = (id: string): boolean => tried === 'birds' || id === SUBJECT;
  const damage = events.reduce(
    (sum, event) => sum + (event.type === 'damaged' && concerns(event.id) ? event.amount : 0),
    0,
  );
  const score = events.reduce((sum, event) => sum + (event.type === 'destroyed' ? event.points : 0), 0);
  const figures = { 'Hardest hit': formatMomentum(hardest), Damage: formatMomentum(damage) };
  if (tried === 'birds')
    return {
      verdict: shotVerdict(trial),
      figures: { ...figures, Destroyed: `${formatScore(score)} points` },
    };
  const { spec } = bodies.find((body) => body.spec.id === SUBJECT)!;
  return {
    verdict: subjectVerdict(trial, tried === 'pigs' ? 'It' : 'The front post'),
    figures: { ...figures, Weight: formatKilograms(massOf(spec)) },
  };
}
