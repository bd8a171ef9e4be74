import { FEEL, RECIPE } from '../../src-main/documents/formats.ts';
import { readText } from '../../src-main/documents/read.ts';
import type { Cue, Mix } from '../../src-shared/feel/effect.ts';
import { Feel } from '../../src-shared/feel/feel.ts';
import { cueAt } from '../../src-shared/feel/game-cues.ts';
import type { FeelLimits } from '../../src-shared/model/scene.ts';

export const SETTINGS = readText(FEEL, '{}', 'feel.json').value;

/** Through the real reader, which fills in the defaults. */
export const recipeOf = (steps: object[], rest: object = {}) =>
  readText(RECIPE, JSON.stringify({ ...rest, steps }), 'test.feel').value;

export const MIX: Mix = { ...SETTINGS, intensity: 1, reducedMotion: false, listener: [0, 0] };

export const withLimits = (limits: Partial<FeelLimits>): Partial<Mix> => ({
  limits: { ...MIX.limits, ...limits },
});

/** A hit to the right, on one object. */
export const onObject = (id: string, direction: Cue['direction'] = [1, 0]): Cue => ({
  ...cueAt([0, 0]),
  direction,
  objects: [{ id, direction }],
});

/** A `Feel` with short ways to play steps on the object "box" and to let ticks pass. */
export function stage(mix: Partial<Mix> = {}) {
  const feel = new Feel();
  return {
    feel,
    play: (steps: object | object[], cue: Cue = onObject('box'), rest: object = {}) => {
      feel.play('test', recipeOf([steps].flat(), rest), cue, { ...MIX, ...mix });
    },
    wait: (ticks: number) => Array.from({ length: ticks }, () => feel.tick()),
    view: () => feel.frame().view,
    look: (id = 'box') => feel.frame().objects.get(id)!,
  };
}
