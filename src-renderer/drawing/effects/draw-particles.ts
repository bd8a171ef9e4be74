import { ease } from '../../../src-shared/feel/easing.ts';
import { ofType, type Effect, type ActiveEffect } from '../../../src-shared/feel/effect.ts';
import { lerp } from '../../../src-shared/math/scalar.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import type { ParticlesStep, ScoreStep } from '../../../src-shared/model/scene.ts';
import { gameFont } from '../game-font.ts';
import { dot, FULL_TURN, isolated, line, paint, traceEllipse, tracePolygon, type Canvas } from '../pen.ts';
import { THEME } from '../theme.ts';
import { canvasWords } from '../words.ts';
import { SCORE_SLOTS, type Particle, type ParticlePool } from './particles.ts';

const COLOURS = THEME.effects.particles;

/** A particle at one instant. */
interface ParticleFrame extends Particle {
  step: ParticlesStep;
  /** `age` is in seconds, and `done` is the fraction of its life that has passed. */
  age: number;
  done: number;
  /** The radius, in units, of the object that emitted it. */
  radius: number;
  /** The step's colour, or else the emitting object's. */
  colour: string | null;
  /** The point `units` along its direction and `drop` units below that. */
  at: (units: number, drop?: number) => Vec;
}

const oneOf = (colours: string[], chance: number): string => colours[Math.floor(chance * colours.length)]!;

/**
 * A puff's size over its life: it swells at once, then shrinks. Puffs are opaque, which looks cartoonish and draws
 * fast.
 */
const puffSize = (done: number): number => ease('cubic_out', 0.25 + done * 4) * (1 - ease('quad_in', done));

function turned([x, y]: Vec, radians: number, corners: Vec[]): Vec[] {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return corners.map(([along, across]) => [x + along * cos - across * sin, y + along * sin + across * cos]);
}

/** In the order in which they are drawn. */
const KINDS: Record<ParticlesStep['kind'], (canvas: Canvas, frame: ParticleFrame) => void> = {
  smoke(canvas, { step, done, radius, reach, bulk, chance, at }) {
    const place = at(
      radius * lerp(0.08, 0.28, reach) * ease('cubic_out', 0.1 + done),
      -(40 + radius / 2) * done,
    );
    const size = radius * step.size * lerp(0.16, 0.26, bulk) * puffSize(done);
    dot(canvas, place, size, step.colour ?? oneOf(COLOURS.smoke, chance));
  },
  dust(canvas, { step, done, radius, reach, bulk, chance, angle, at }) {
    const units = (14 + radius) * lerp(0.5, 1.3, reach) * ease('cubic_out', done);
    // It spreads mostly sideways, so that little of it is drawn over the ground.
    const place = at(units, -0.7 * units * step.spread * Math.sin(angle) - 22 * done);
    dot(
      canvas,
      place,
      step.size * lerp(6, 13, bulk) * puffSize(done),
      step.colour ?? oneOf(COLOURS.dust, chance),
    );
  },
  fire(canvas, { step, done, radius, reach, bulk, at }) {
    const place = at(radius * lerp(0.1, 0.36, reach) * ease('cubic_out', 0.1 + done), -radius * 0.3 * done);
    const size = radius * step.size * lerp(0.14, 0.22, bulk) * puffSize(done);
    dot(canvas, place, size, step.colour ?? COLOURS.flame);
    dot(canvas, place, size * 0.7 * (1 - done), COLOURS.glow);
  },
  ring(canvas, { step, done, radius, reach, at }) {
    traceEllipse(canvas, at(0), radius * step.spread * reach * ease('cubic_out', 0.05 + done));
    paint(canvas, undefined, step.colour ?? COLOURS.ring, 10 * step.size * (1 - done));
  },
  debris(canvas, { step, age, done, radius, reach, bulk, chance, angle, colour, at }) {
    const units = radius * 0.4 + lerp(40, 150, reach) * ease('quad_out', done);
    const size = step.size * lerp(6, 13, bulk) * (1 - ease('quad_in', (done - 0.6) / 0.4));
    const corners: Vec[] = [
      [-size, -size / 2],
      [size, 0],
      [-size / 3, size * 0.7],
    ];
    tracePolygon(
      canvas,
      turned(at(units, 520 * age * age - 240 * age), angle + (chance - 0.5) * 24 * age, corners),
    );
    paint(canvas, colour ?? COLOURS.dust[0], `${THEME.stage.ink}70`, 1.5);
  },
  sparks(canvas, { step, done, radius, reach, at }) {
    const far = (radius * 2 + 40) * lerp(0.6, 1.1, reach);
    const ends = [at(far * ease('quad_out', done)), at(far * ease('cubic_out', 0.12 + done))];
    line(canvas, ends, step.colour ?? COLOURS.spark, 6 * step.size * (1 - done));
  },
  drops(canvas, { step, life, done, radius, reach, bulk, chance, angle, at }) {
    // Each is thrown up in a fan, and is back at the height of its start when its life ends.
    const height =
      (30 + radius * 2.2) * lerp(0.35, 1, reach) * life * (1.2 - 0.6 * Math.abs(Math.cos(angle)));
    const units = radius * 0.5 + (40 + radius) * lerp(0.5, 1.2, chance) * done;
    const place = at(units, -units * step.spread * Math.sin(angle) - height * 4 * done * (1 - done));
    const size = step.size * lerp(3.5, 7.5, bulk) * (1 - 0.6 * done);
    dot(canvas, place, size, step.colour ?? oneOf(COLOURS.drops, chance), THEME.contraptions.water.edge, 1);
  },
  confetti(canvas, { step, age, done, reach, bulk, chance, angle, at }) {
    const size = step.size * lerp(9, 15, bulk) * (1 - ease('quad_in', (done - 0.75) / 0.25));
    const flat = size * 0.6 * Math.cos(age * lerp(7, 14, bulk) + chance * FULL_TURN);
    const place = at(lerp(100, 700, reach) * ease('cubic_out', done * 1.4), 150 * age * age - 140 * age);
    const corners: Vec[] = [
      [-size, -flat],
      [size, -flat],
      [size, flat],
      [-size, flat],
    ];
    tracePolygon(canvas, turned(place, angle + age * 3, corners));
    paint(canvas, step.colour ?? oneOf(COLOURS.confetti, chance));
  },
};

const ORDER = Object.keys(KINDS);

function frameOfParticle(
  particle: Particle,
  { step, cue }: Effect<ParticlesStep>,
  age: number,
): ParticleFrame {
  const [x, y] = [Math.cos(particle.angle) * step.spread, Math.sin(particle.angle) * step.spread];
  return {
    ...particle,
    step,
    age,
    done: Math.min(1, age / particle.life),
    radius: cue.radius,
    colour: step.colour ?? cue.colour,
    at: (units, drop = 0) => [cue.point[0] + x * units, cue.point[1] + y * units + drop],
  };
}

function drawScore(canvas: Canvas, { step, age, effect: { cue } }: ActiveEffect<ScoreStep>): void {
  const done = age / step.duration;
  const size = ease('back_out', done * 6) * (1 - ease('quad_in', (done - 0.8) / 0.2));
  isolated(canvas, () => {
    canvas.translate(cue.point[0], cue.point[1] - step.size - step.rise * ease('quad_out', done));
    canvas.scale(size, size);
    canvas.font = `800 ${step.size}px ${gameFont()}`;
    canvas.textAlign = 'center';
    canvas.textBaseline = 'middle';
    canvas.lineWidth = step.size / 5;
    canvas.lineJoin = 'round';
    canvas.strokeStyle = THEME.stage.ink;
    canvas.fillStyle = cue.points < 0 ? THEME.stage.penalty : step.colour;
    const points = canvasWords().number(cue.points);
    canvas.strokeText(points, 0, 0);
    canvas.fillText(points, 0, 0);
  });
}

export function drawParticles(canvas: Canvas, pool: ParticlePool, playing: ActiveEffect[]): void {
  const ages = new Map<Effect, number>(playing.map(({ effect, age }) => [effect, age]));
  const moments = Array.from(pool.living(), (particle) =>
    frameOfParticle(particle, particle.effect, ages.get(particle.effect) ?? 0),
  );
  moments.sort((a, b) => ORDER.indexOf(a.step.kind) - ORDER.indexOf(b.step.kind));
  for (const frame of moments) if (frame.done < 1) KINDS[frame.step.kind](canvas, frame);
  const scores = ofType(playing, 'score').filter(({ effect }) => effect.cue.points !== 0);
  for (const score of scores.slice(-SCORE_SLOTS)) drawScore(canvas, score);
}
