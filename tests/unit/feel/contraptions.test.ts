import { describe, expect, onTestFinished, test } from 'vitest';
import { FEEL, RECIPE } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { viewFeel } from '../../../src-main/project/feel-files.ts';
import { notesOf } from '../../../src-renderer/audio/sounds.ts';
import { lineOfJoint } from '../../../src-renderer/drawing/contraptions/joint-look.ts';
import { looseEndPoints, looseEndsOf } from '../../../src-renderer/drawing/contraptions/loose-ends.ts';
import { streaksOf } from '../../../src-renderer/drawing/contraptions/wind.ts';
import { artBounds } from '../../../src-renderer/drawing/objects/index.ts';
import { arcPoints } from '../../../src-renderer/drawing/runs/draw-paths.ts';
import { liveJoints, zoneLookOf } from '../../../src-renderer/drawing/runs/live-contraptions.ts';
import { PlaySession } from '../../../src-renderer/drawing/runs/session.ts';
import { soundsOf } from '../../../src-renderer/player/sound/event-sounds.ts';
import { replay } from '../../../src-shared/analysis/jobs/play.ts';
import { bookOf } from '../../../src-shared/api/feel.ts';
import { chooseRecipe, recipeOfEvent } from '../../../src-shared/feel/book.ts';
import type { ShownEvent } from '../../../src-shared/feel/splashes.ts';
import { boundsOf, unite, type Bounds } from '../../../src-shared/math/bounds.ts';
import { toWorld } from '../../../src-shared/math/pose.ts';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { NO_ARTWORK } from '../../../src-shared/model/pack-artwork.ts';
import type { Level, Shot } from '../../../src-shared/model/scene.ts';
import { blueprintOf } from '../../../src-shared/sim/blueprint.ts';
import { toSeconds } from '../../../src-shared/sim/constants.ts';
import { rule } from '../../support/behaviours.ts';
import { ball, bodyIn, chain, hang, mover, zone } from '../../support/contraptions.ts';
import { recipeOf } from '../../support/feel.ts';
import { scratchFolder } from '../../support/files.ts';
import { block, ground, levelOf, motion, pig, sling } from '../../support/levels.ts';

const book = bookOf(await viewFeel(scratchFolder()));

/** A session that notes the events that it shows and the recipes that it plays. */
function open(level: Level, shots: Shot[] = [], reducedMotion = false) {
  const context = { book, intensity: 1, reducedMotion, listener: [800, 600] as Vec };
  const session = new PlaySession(level, shots, () => context, { loads: true });
  onTestFinished(() => session.run.free());
  const [events, recipes] = [[] as ShownEvent[], new Set<string>()];
  session.onEvent = (event) => events.push(event);
  const playUntil = (isDone: () => boolean, rate = 60) => {
    for (let frame = 0; !isDone(); frame++) {
      if (frame > 30 * rate) throw new Error('It never happened.');
      session.advance(1 / rate);
      for (const { effect } of session.presentation.frame.playing) recipes.add(effect.recipe);
    }
  };
  const playTo = (tick: number, rate?: number) => playUntil(() => session.run.tick >= tick, rate);
  const voices = () =>
    events
      .flatMap((event) => soundsOf(event, () => undefined))
      .flatMap((sound) => notesOf(NO_ARTWORK, sound))
      .map(({ voice }) => voice);
  return { session, events, recipes, playUntil, playTo, voices };
}

const weight = ball('weight', [700, 940], 20);
const ropeLevel = levelOf([
  ground(),
  sling(['red']),
  weight,
  hang('rope', weight, [700, 600], { cuttable: true }),
]);
const CUT: Shot = { angle: 15, power: 1, ability_at: null };

describe('joints', () => {
  test('a joint stays on its anchor between two ticks, and after a rewind', () => {
    const bob = ball('bob', [1000, 300], 20);
    const { session, playTo } = open(
      levelOf([bob, { ...hang('rope', bob, [700, 300]), anchor_a: [-10, 0] }]),
    );
    const gaps = () => {
      const [{ look, view }] = liveJoints(session) as [ReturnType<typeof liveJoints>[0]];
      const drawn = toWorld(session.bodies()[0]!, view.spec.anchorA);
      return { fromDrawn: distance(look.from, drawn), fromTick: distance(look.from, view.from) };
    };
    playTo(30, 144);
    expect(gaps().fromDrawn).toBe(0);
    expect(gaps().fromTick).toBeGreaterThan(1);
    session.seek(10);
    expect(gaps()).toEqual({ fromDrawn: 0, fromTick: 0 });
  });

  test('a cut plays its recipe and its sound, is marked in words, and is undone by a rewind', () => {
    const { session, recipes, playUntil, voices } = open(ropeLevel, [CUT]);
    playUntil(() => session.joints[0]!.broken !== null);
    expect([recipes.has('snap'), voices()]).toEqual([true, ['launch', 'snip']]);
    expect(session.marks.at(-1)).toMatchObject({ kind: 'contraption', label: 'Rope was cut' });
    session.seek(5);
    session.takeOver();
    expect([session.joints[0]!.broken, session.contraptions.between(0, Infinity)]).toEqual([null, []]);
  });

  test('the loose ends of a rope start where it lay, and come to hang downwards', () => {
    const { session, playUntil } = open(ropeLevel, [CUT]);
    playUntil(() => session.joints[0]!.broken !== null);
    const [{ look }, broke] = [liveJoints(session)[0]!, session.contraptions.breaks.get('rope')!];
    for (const end of looseEndsOf(look, broke, broke.point)) {
      expect(distance(looseEndPoints(look, end, 0).at(-1)!, broke.point)).toBeLessThan(1);
      expect(looseEndPoints(look, end, 1.1).at(-1)![1]).toBeGreaterThan(end.anchor[1] + 50);
    }
  });

  test("a chain's pins are no wider than its links", () => {
    const { session } = open(levelOf(chain([400, 300], [800, 300], 10, [null, null])));
    expect(Math.max(...liveJoints(session).map(({ look }) => look.boltRadius * 2))).toBeLessThan(12);
  });

  test('the editor repaints all of a slack rope', () => {
    const post = block('post', [600, 500], [40, 40], 'wood', motion('fixed'));
    for (const length of [310, 500, 2000]) {
      const rope = hang('rope', post, [900, 500], { length });
      const level = levelOf([post, rope]);
      const art = artBounds(rope, boundedShapeOf(rope, level).bounds, level);
      expect(unite([art, boundsOf(lineOfJoint(liveJoints(open(level).session)[0]!.look))])).toEqual(art);
    }
  });
});

describe('zones', () => {
  const pond = zone('pond', [800, 900], [600, 200], { water: {} });

  test('what falls into water splashes once, at the surface, and what floats there does not', () => {
    const level = levelOf([
      ground(),
      pond,
      block('diver', [700, 500], [40, 40], 'stone'),
      block('raft', [950, 795], [80, 20]),
    ]);
    const { session, events, recipes, playTo, voices } = open(level);
    playTo(90);
    const splashes = events.filter(({ type }) => type === 'splash');
    expect(splashes).toMatchObject([{ id: 'diver', zone: 'pond', point: [700, 800] }]);
    expect([recipes.has('splash'), voices().includes('splash')]).toEqual([true, true]);
    expect(zoneLookOf(pond, session)!.ripples).toMatchObject([{ x: 700 }]);
    session.seek(splashes[0]!.tick - 1);
    expect(zoneLookOf(pond, session)!.ripples).toEqual([]);
  });

  test('a wind is shown reversed and then not at all, as rules say, and stands still for reduced motion', () => {
    const fan = zone('fan', [800, 500], [300, 300], { force: [900, 0], name: 'Fan' });
    const rules = [
      rule({ on: 'timer', seconds: 0.5 }, [{ do: 'reverse', object: 'fan' }]),
      rule({ on: 'timer', seconds: 1 }, [{ do: 'stop', object: 'fan' }]),
    ];
    const { session, playTo } = open(levelOf([fan], { rules }), [], true);
    const looks = [10, 40, 70].map((tick) => {
      playTo(tick);
      return zoneLookOf(fan, session);
    });
    expect(looks).toMatchObject([{ sign: 1, seconds: null }, { sign: -1, seconds: null }, null]);
    const labels = session.marks.filter(({ kind }) => kind === 'contraption').map(({ label }) => label);
    expect(labels).toEqual(['Fan is on, in reverse', 'Fan is off']);
  });

  test('streaks travel with the wind, and a stronger one has more, longer and faster ones', () => {
    const bounds: Bounds = { min: [0, 0], max: [600, 400] };
    const [breeze, gale] = [-200, -3000].map((up) => {
      const [before, after] = [0, 0.01].map((seconds) => streaksOf(bounds, [0, up], seconds));
      return {
        count: before!.length,
        length: before![0]!.length,
        rise: before![0]!.position[1] - after![0]!.position[1],
      };
    });
    expect(breeze!.rise).toBeGreaterThan(0);
    for (const key of ['count', 'length', 'rise'] as const) expect(gale![key]).toBeGreaterThan(breeze![key]);
  });

  test('the aiming arc is the flight of the loaded bird through wind and water', () => {
    const zones = [
      zone('fan', [700, 600], [300, 800], { force: [0, -2500] }),
      zone('tank', [1150, 500], [300, 900], { water: {} }),
    ];
    const [aim, arc] = [
      { angle: 20, power: 0.8 },
      { dots: 10, secondsApart: 0.1 },
    ];
    const { run } = open(levelOf([ground(), sling(['blue']), ...zones])).session;
    const points = arcPoints(run, aim, arc);
    run.launch(aim);
    for (const point of points) {
      for (let tick = 0; tick < 6; tick++) run.step();
      expect(distance(point, bodyIn(run, 'bird#1').position)).toBeLessThan(3);
    }
    const plain = arcPoints(open(levelOf([ground(), sling(['blue'])])).session.run, aim, arc);
    expect(distance(points.at(-1)!, plain.at(-1)!)).toBeGreaterThan(100);
  });
});

describe('a replay of a timed shot', () => {
  /** The gate covers the pig until it has risen. */
  const gated = levelOf(
    [
      ground(),
      sling(['red']),
      mover('gate', [560, 850], [30, 280], { path: { points: [[0, -400]], speed: 200 } }),
      block('shelf', [700, 955], [80, 90], 'metal', motion('fixed')),
      pig('pig', [700, 890]),
      block('wall', [800, 800], [40, 400], 'metal', motion('fixed')),
    ],
    { size: [1500, 1080] },
  );
  const after = (wait: number): Shot[] => [{ angle: 0, power: 1, ability_at: null, wait }];

  test.each([
    [0.2, 144, 'lost'],
    [1.5, 24, 'won'],
    [9.5, 60, 'won'],
  ])('with a wait of %d s, at %d frames a second, is %s just as the proof is', (wait, rate, outcome) => {
    const { session, playUntil } = open(gated, after(wait));
    playUntil(() => session.result !== null, rate);
    const { hash } = replay({ blueprint: blueprintOf(gated), shots: after(wait) });
    expect(session.result).toMatchObject({ outcome, hash });
  });

  test('shows the wait at its true speed, counts it down, and draws the sling at its end', () => {
    const { session } = open(gated, after(2));
    const playFor = (seconds: number) => {
      for (let frame = 0; frame < seconds * 50; frame++) session.advance(1 / 50);
      return [toSeconds(session.run.tick), session.replayWait, session.replayAim!.power];
    };
    expect(playFor(1)).toEqual([expect.closeTo(1, 1), expect.closeTo(1, 1), 0]);
    expect(playFor(0.9)).toEqual([expect.closeTo(1.9, 1), expect.closeTo(0.1, 1), 1]);
  });
});

describe('stored feel', () => {
  test('feel.json names the events of contraptions only while they are changed', () => {
    const settings = readText(FEEL, '{}', 'feel.json').value;
    const original = canonicalText(FEEL, settings);
    expect([original.includes('snap'), recipeOfEvent(settings, 'snap')]).toEqual([false, 'snap']);
    chooseRecipe(settings.events, 'snap', null);
    expect(recipeOfEvent(readText(FEEL, canonicalText(FEEL, settings), '').value, 'snap')).toBeNull();
    chooseRecipe(settings.events, 'snap', 'snap');
    expect(canonicalText(FEEL, settings)).toBe(original);
  });

  test.each([
    ['dust', '1.0'],
    ['drops', '1.1'],
  ])('a recipe with %s is written as %s, and read back', (kind, version) => {
    const recipe = recipeOf([{ type: 'particles', kind }]);
    const text = canonicalText(RECIPE, recipe);
    expect([JSON.parse(text).version, readText(RECIPE, text, '').value]).toEqual([version, recipe]);
  });
});
