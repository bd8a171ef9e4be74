import type { Pose } from '../../../src-shared/math/pose.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { atPose, dot, FULL_TURN, line, paint, tracePolygon, type Canvas } from '../pen.ts';
import { THEME } from '../theme.ts';

const { steel: STEEL, bracket: BRACKET, motor: MOTOR, running: RUNNING } = THEME.contraptions;

/** Units. A smaller bolt is a plain pin, since detail would only clutter a chain. */
const SLOTTED_RADIUS = 5;

const TEETH = 8;

/** Points on a circle about the origin. `turn` is a share of the step between two of them. */
function around(count: number, radius: number, turn = 0): Vec[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index + turn) / count) * FULL_TURN;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

export function drawBolt(canvas: Canvas, pose: Pose, radius: number): void {
  dot(canvas, pose.position, radius, STEEL.fill, STEEL.edge, radius < SLOTTED_RADIUS ? 1.2 : 1.8);
  if (radius < SLOTTED_RADIUS) return;
  atPose(canvas, pose, () => line(canvas, around(2, radius * 0.55, 0.25), STEEL.edge, radius * 0.24));
}

/** The nut under a bolt that is fixed to the world. It shows even where the object hides the bracket. */
export function drawNut(canvas: Canvas, position: Vec, boltRadius: number): void {
  atPose(canvas, { position, rotation: 0 }, () => {
    tracePolygon(canvas, around(6, boltRadius * 1.3 + 2));
    paint(canvas, BRACKET.fill, BRACKET.edge, 1.5);
  });
}

/** A plate that is screwed to the sky. */
export function drawBracket(canvas: Canvas, position: Vec, boltRadius: number): void {
  const half = boltRadius + 11;
  atPose(canvas, { position, rotation: 0 }, () => {
    canvas.beginPath();
    canvas.roundRect(-half, -half, half * 2, half * 2, 6);
    paint(canvas, BRACKET.fill, BRACKET.edge);
    for (const screw of around(4, (half - 5) * Math.SQRT2, 0.5)) dot(canvas, screw, 1.9, BRACKET.detail);
  });
}

export function gearRadius(boltRadius: number): number {
  return boltRadius + 9;
}

/** A motor. Its lamp is lit while it runs. */
export function drawGear(canvas: Canvas, pose: Pose, radius: number, isRunning: boolean): void {
  const root = radius * 0.74;
  const corners = [
    around(TEETH, root, -0.3),
    around(TEETH, radius, -0.16),
    around(TEETH, radius, 0.16),
    around(TEETH, root, 0.3),
  ];
  atPose(canvas, pose, () => {
    tracePolygon(
      canvas,
      corners[0]!.flatMap((_, tooth) => corners.map((ring) => ring[tooth]!)),
    );
    paint(canvas, MOTOR.fill, MOTOR.edge, 1.6);
    for (const hole of around(3, radius * 0.53)) dot(canvas, hole, radius * 0.1, MOTOR.edge);
    dot(canvas, [0, 0], radius * 0.3, isRunning ? RUNNING : BRACKET.fill, MOTOR.edge, 1.4);
  });
}

export function drawHub(canvas: Canvas, pose: Pose, radius: number): void {
  atPose(canvas, pose, () => {
    dot(canvas, [0, 0], radius, STEEL.fill, STEEL.edge, 1.8);
    for (const lug of around(3, radius * 0.52)) dot(canvas, lug, radius * 0.17, STEEL.edge);
  });
}

/** A plate with a rivet at each of `rivets`, which are shares of its half size. */
export function drawPlate(canvas: Canvas, pose: Pose, [x, y]: Vec, rivets: Vec[]): void {
  const rivetRadius = Math.min(2.2, y * 0.3);
  atPose(canvas, pose, () => {
    canvas.beginPath();
    canvas.roundRect(-x, -y, x * 2, y * 2, 2.5);
    paint(canvas, STEEL.detail, STEEL.edge, 1.4);
    for (const [across, down] of rivets)
      dot(canvas, [across * x, down * y], rivetRadius, STEEL.fill, STEEL.edge, 0.8);
  });
}
