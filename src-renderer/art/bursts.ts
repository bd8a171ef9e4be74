import { between, seededRandom } from '../../src-shared/math/random.ts';
import type { Vec } from '../../src-shared/math/vec.ts';
import { atPose, dot, FULL_TURN, isolated, paint, tracePolygon, type Canvas } from './pen.ts';
import { THEME } from './theme.ts';

/** What is seen for a moment where something broke, vanished or blew up. */
export interface Burst {
  kind: 'shards' | 'puff' | 'fire';
  point: Vec;
  /** Units. */
  radius: number;
  colour: string;
  /** The score to float above it; 0 for none. */
  points: number;
  seed: number;
  /** Seconds. */
  age: number;
}

export const BURST_SECONDS = 1.1;

const PIECES = 9;

function drawPieces(canvas: Canvas, { kind, radius, colour, seed, age }: Burst): void {
  const done = Math.min(1, age / 0.6);
  const spread = 1 - (1 - done) ** 3;
  const random = seededRandom(seed);
  canvas.globalAlpha = 1 - done * done;
  if (kind === 'fire') dot(canvas, [0, 0], radius * spread, '#ffe9a840', '#ffffff', 8 * (1 - done));
  for (let piece = 0; piece < PIECES; piece++) {
    const angle = ((piece + random()) / PIECES) * FULL_TURN;
    const reach = radius * between(random, 0.3, kind === 'shards' ? 1.6 : 0.7) * spread;
    const position: Vec = [Math.cos(angle) * reach, Math.sin(angle) * reach];
    if (kind !== 'shards') {
      dot(
        canvas,
        position,
        radius * between(random, 0.2, 0.4) * (1 - done / 2),
        piece % 2 ? colour : '#fff6dc',
      );
      continue;
    }
    const size = between(random, 5, 11);
    atPose(
      canvas,
      { position: [position[0], position[1] + 400 * age * age], rotation: angle * 57 + age * 500 },
      () => {
        tracePolygon(canvas, [
          [-size, -size / 2],
          [size, 0],
          [-size / 3, size * 0.7],
        ]);
        paint(canvas, colour, '#00000055', 1.5);
      },
    );
  }
}

function drawPoints(canvas: Canvas, { points, age }: Burst): void {
  const done = age / BURST_SECONDS;
  canvas.globalAlpha = Math.min(1, 3 * (1 - done));
  canvas.font = `800 ${points >= 5000 ? 52 : 32}px ${THEME.type.family}`;
  canvas.textAlign = 'center';
  canvas.lineWidth = 7;
  canvas.lineJoin = 'round';
  canvas.strokeStyle = THEME.stage.ink;
  canvas.fillStyle = '#ffffff';
  canvas.strokeText(String(points), 0, -30 - 70 * done);
  canvas.fillText(String(points), 0, -30 - 70 * done);
}

export function drawBurst(canvas: Canvas, burst: Burst): void {
  isolated(canvas, () => {
    canvas.translate(...burst.point);
    drawPieces(canvas, burst);
    if (burst.points > 0) drawPoints(canvas, burst);
  });
}
