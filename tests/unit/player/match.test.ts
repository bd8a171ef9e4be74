import { expect, test, vi } from 'vitest';
import { replay } from '../../../src-shared/analysis/jobs/play.ts';
import { sizeOf, type Bounds } from '../../../src-shared/math/bounds.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { shapeOf, viewOfAssets, worldBounds } from '../../../src-shared/model/geometry.ts';
import type { Area } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { parametersOf, VOICES } from '../../../src-renderer/audio/voices.ts';
import type { Match } from '../../../src-renderer/player/stage/match.ts';
import { ball, hang, mover, zone } from '../../support/contraptions.ts';
import { block, ground, hut, levelOf, motion, pig, sling } from '../../support/levels.ts';
import { area, land, rule } from '../../support/behaviours.ts';
import { matchOf } from '../../support/match.ts';

const [DESKTOP, UPRIGHT, SIDEWAYS]: [Vec, Vec, Vec] = [
  [1280, 720],
  [360, 740],
  [844, 340],
];

/** Fires, and gives the view and the bird of each frame until the shot is over. */
function shoot(match: Match, angle: number, power: number, screen = DESKTOP) {
  match.advance(0, screen);
  match.hold({ angle, power });
  match.release();
  const frames: { view: Bounds; bird: Vec | undefined }[] = [];
  while (!match.ready && !match.status.ending && frames.length < 3000) {
    match.advance(1 / 60, screen);
    match.hurry();
    frames.push({
      view: match.view,
      bird: match.session.bodies().find(({ spec, gone }) => spec.kind === 'bird' && !gone)?.position,
    });
  }
  return frames;
}

const holds = ({ min, max }: Bounds, [x, y]: Vec) => x > min[0] && x < max[0] && y > min[1] && y < max[1];
const farHut = () =>
  levelOf([
    ground(),
    sling(['red']),
    ...hut(1900),
    block('perch', [2200, 230], [100, 20], 'stone', motion('fixed')),
    pig('high', [2200, 200]),
  ]);

test.each([[DESKTOP], [UPRIGHT], [SIDEWAYS]])(
  'on a screen of %j the camera shows all to aim at, and follows the bird without a jump',
  async (screen) => {
    const match = await matchOf(farHut());
    const frames = shoot(match, 17, 1, screen);
    const [whole] = frames.map(({ view }) => view) as [Bounds];
    for (const point of [
      [300, 860],
      [1900, 980],
      [2200, 180],
    ] as Vec[])
      expect(holds(whole, point)).toBe(true);
    const flight = frames.slice(0, 55);
    expect(flight.filter(({ view, bird }) => !holds(view, bird!))).toEqual([]);
    if (screen !== SIDEWAYS)
      expect(holds(flight.at(-1)!.view, [300, 860]), 'the sling is left behind').toBe(false);
    const steps = frames
      .slice(1)
      .map(({ view }, before) => Math.abs(view.min[0] - frames[before]!.view.min[0]) / sizeOf(view)[0]);
    expect(Math.max(...steps)).toBeLessThan(0.05);
  },
);

test('the camera pulls back for a lob, so that the bird is in sight at its top', async () => {
  const match = await matchOf(levelOf([ground(), sling(['matilda']), ...hut(1200)]));
  const flight = shoot(match, 72, 1).slice(0, 150);
  expect(Math.min(...flight.map(({ bird }) => bird![1]))).toBeLessThan(flight[0]!.view.min[1] - 200);
  expect(flight.filter(({ view, bird }) => !holds(view, bird!))).toEqual([]);
});

test('with reduced motion the camera stays still, and hurrying changes no outcome', async () => {
  const level = farHut();
  const match = await matchOf(level, true);
  const frames = shoot(match, 17, 1);
  expect(new Set(frames.map(({ view }) => JSON.stringify(view))).size).toBe(1);
  const { hash } = replay({ blueprint: blueprintOf(level), shots: match.session.run.shots });
  expect(match.status.ending).toMatchObject({ stars: 0, hash });
});

test('a game that only a rule can win is lost when its birds run out', async () => {
  const target = block('target', [2000, 980], [40, 40]);
  const rules = [rule({ on: 'destroyed', object: 'target' }, [{ do: 'win' }])];
  const match = await matchOf(levelOf([ground(), sling(['red']), target], { rules }));
  shoot(match, 0, 0.2);
  expect(match.status.ending).toMatchObject({ stars: 0, birdsLeft: 0 });
});

test('ground is drawn on past the sides of the world, an island is not, and an area is not drawn', async () => {
  const island = land(
    [
      [900, 500],
      [1100, 500],
    ],
    'island',
  );
  const { shown } = await matchOf(levelOf([ground(), island, area('area', [500, 500], [50, 50])]));
  const spans = shown
    .map((object) => worldBounds(shapeOf(object, viewOfAssets({}))))
    .map(({ min, max }) => [min[0], max[0]]);
  expect(spans).toEqual([
    [-1600, 4000],
    [900, 1100],
  ]);
});

test('every sound can be heard, is short, and is not so loud as to clip', async () => {
  vi.stubGlobal('AudioContext', class {});
  const { ZZFX } = await import('zzfx').finally(() => vi.unstubAllGlobals());
  for (const [name, voice] of Object.entries(VOICES)) {
    const samples = ZZFX.buildSamples(...parametersOf(voice));
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect([name, peak > 0.05, peak < 1, samples.length < 44_100]).toEqual([name, true, true, true]);
  }
});

test('the camera holds all of a path and the top of a rope, and is still while a pig rides and another rises', async () => {
  const [lift, weight] = [
    mover('lift', [1000, 900], [160, 20], { path: { points: [[900, -300]], speed: 300 } }),
    ball('weight', [700, 800], 20),
  ];
  const balloon = { ...pig('flier', [1200, 100]), gravity_scale: -1 };
  const match = await matchOf(
    levelOf([
      ground(),
      sling(['red']),
      lift,
      pig('rider', [1000, 870]),
      balloon,
      weight,
      hang('rope', weight, [700, 40]),
    ]),
  );
  const views = Array.from({ length: 300 }, () => {
    match.advance(1 / 30, DESKTOP);
    return match.view;
  });
  expect([holds(views[0]!, [1980, 560]), holds(views[0]!, [700, 40])]).toEqual([true, true]);
  expect(new Set(views.slice(90).map((view) => JSON.stringify(view))).size).toBe(1);
});

test('a zone is shown, and keeps the picture alive while every body sleeps', async () => {
  const lively = async (...zones: Area[]) => {
    const match = await matchOf(levelOf([ground(), sling(['red']), pig('pig', [1500, 980]), ...zones]));
    for (let frame = 0; frame < 60; frame++) match.advance(0.1, DESKTOP);
    return { asleep: match.session.run.asleep, lively: match.lively, shown: match.shown.length };
  };
  expect(await lively()).toEqual({ asleep: true, lively: false, shown: 3 });
  expect(await lively(zone('pond', [800, 950], [300, 100], { water: {} }))).toEqual({
    asleep: true,
    lively: true,
    shown: 4,
  });
});
