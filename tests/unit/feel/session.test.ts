import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { viewFeel } from '../../../src-main/project/feel-files.ts';
import { loadLevelFile } from '../../../src-main/project/resources.ts';
import { POOL_SIZE } from '../../../src-renderer/drawing/effects/particles.ts';
import type { FeelContext } from '../../../src-renderer/drawing/effects/presentation.ts';
import { playRumble } from '../../../src-renderer/drawing/effects/rumble.ts';
import { PlaySession } from '../../../src-renderer/drawing/runs/session.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { recipeOf } from '../../support/feel.ts';
import { ROOT } from '../../support/files.ts';
import { withScene } from '../../support/levels.ts';

const SAMPLE = join(ROOT, 'content/samples/feel-and-forces');
const level = await loadLevelFile(join(SAMPLE, 'levels/powder-row.scene'));
const { builtIn, own, settings } = await viewFeel(SAMPLE);
const proof = level.scene.proof!;

const AS_WRITTEN: FeelContext = {
  book: { recipes: { ...builtIn, ...own }, settings },
  intensity: 1,
  reducedMotion: false,
  listener: [1100, 540],
};

const WILD = recipeOf([
  { type: 'hitstop', ticks: 9 },
  { type: 'time_scale', scale: 3.3 },
  { type: 'time_scale', scale: 0.4, at: 0.2, priority: 1, hold: 0 },
  { type: 'knockback', distance: 200 },
  { type: 'particles', count: 100 },
]);

const EXAGGERATED: FeelContext = {
  ...AS_WRITTEN,
  book: { settings, recipes: Object.fromEntries(Object.keys(builtIn).map((name) => [name, WILD])) },
  intensity: 2,
};

/** Replays the sample's proof, and notes what was seen on the way. */
function watch(
  feelContext: FeelContext,
  rate: number,
  until = (session: PlaySession) => session.result !== null,
) {
  const session = new PlaySession(level, proof.shots, () => feelContext);
  const seen = { recipes: new Set<string>(), particles: 0, frames: 0 };
  for (; !until(session) && seen.frames < 60 * rate; seen.frames++) {
    session.advance(1 / rate);
    for (const { effect } of session.presentation.frame.playing) seen.recipes.add(effect.recipe);
    seen.particles = Math.max(seen.particles, [...session.presentation.particles.living()].length);
  }
  return { session, ...seen };
}

test("a run gives its proof's hash with feel off, on or exaggerated, at any frame rate", () => {
  const runs = [
    watch({ ...AS_WRITTEN, intensity: 0 }, 60),
    watch(AS_WRITTEN, 144),
    watch(EXAGGERATED, 30),
  ] as const;
  for (const { session } of runs) {
    expect(session.result).toMatchObject({ hash: proof.hash, score: proof.score });
    session.run.free();
  }
  const [off, on, exaggerated] = runs;
  expect([off.recipes.size, off.particles]).toEqual([0, 0]);
  expect([...on.recipes]).toEqual(
    expect.arrayContaining(['launch', 'break', 'blast', 'pig_pop', 'landing', 'ring', 'win']),
  );
  expect(on.frames / 144).toBeGreaterThan(off.frames / 60);
  expect(exaggerated.particles).toBe(POOL_SIZE);
});

test('rules that only play recipes are no part of a proof', () => {
  const rules = level.scene.rules.filter(({ then }) => then[0]!.do !== 'feel');
  expect(rules.length).toBeLessThan(level.scene.rules.length);
  expect(fingerprintOf(withScene(level, { rules }))).toBe(proof.fingerprint);
});

test('rewinding clears every effect, and playing on brings them back', () => {
  const blasting = ({ presentation }: PlaySession) =>
    presentation.frame.playing.some(({ effect }) => effect.recipe === 'blast');
  const { session } = watch(AS_WRITTEN, 60, blasting);
  const { presentation } = session;
  expect([blasting(session), presentation.held]).toEqual([true, true]);
  session.seek(session.run.tick - 20);
  expect([presentation.active, presentation.frame.playing, [...presentation.particles.living()]]).toEqual([
    false,
    [],
    [],
  ]);
  for (let frame = 0; frame < 30; frame++) session.advance(1 / 60);
  expect(blasting(session)).toBe(true);
  session.run.free();
});

test('rumble goes to the pads that have motors, and only while there is any', () => {
  const playEffect = vi.fn<GamepadHapticActuator['playEffect']>().mockRejectedValue(new Error('hidden'));
  vi.stubGlobal('navigator', { getGamepads: () => [null, {}, { vibrationActuator: { playEffect } }] });
  playRumble({ low: 0, high: 0 });
  playRumble({ low: 0.5, high: 0.25 });
  vi.unstubAllGlobals();
  expect(playEffect.mock.calls).toMatchObject([
    ['dual-rumble', { strongMagnitude: 0.5, weakMagnitude: 0.25 }],
  ]);
});
