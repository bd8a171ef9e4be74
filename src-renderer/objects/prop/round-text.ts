import type { Prop } from '../../../src-shared/model/scene.ts';
import { toSeconds } from '../../../src-shared/sim/constants.ts';
import { arrivalOf, moverSpecOf } from '../../../src-shared/sim/movers/spec.ts';

const inSeconds = (seconds: number): string => `${Number(seconds.toFixed(2))} s`;

/** How long a mover's path and spin take. Empty for a prop that does not move. */
export function roundText(prop: Prop): string {
  const spec = moverSpecOf(prop);
  if (!spec) return '';
  const travel = spec.repeats
    ? `A round takes ${inSeconds(toSeconds(spec.period))}.`
    : `It arrives after ${inSeconds(toSeconds(arrivalOf(spec)))}.`;
  const turn = `A full turn takes ${inSeconds(360 / Math.abs(spec.spin))}.`;
  return [spec.legs.length > 0 && travel, spec.spin !== 0 && turn].filter(Boolean).join(' ');
}
