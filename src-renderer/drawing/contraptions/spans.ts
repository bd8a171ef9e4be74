import { clamp } from '../../../src-shared/math/scalar.ts';
import { add, distance, mix, subtract, times, withLength, type Vec } from '../../../src-shared/math/vec.ts';
import type { JointSpec } from '../../../src-shared/sim/joints/spec.ts';
import { line, paint, type Canvas } from '../pen.ts';
import { THEME, type Palette } from '../theme.ts';

const { steel: STEEL, rope: ROPE, cable: CABLE } = THEME.contraptions;

/** Units. A rope that can be cut is thick, pale hemp, and any other is thin, dark steel. */
const CORDS = { rope: { width: 5.5, twist: 7 }, cable: { width: 3, twist: 9 } };

/** Caps the detail on a very long rope. */
const MOST_TWISTS = 400;

/** Units: half a coil's width, its pitch at rest, and the straight wire at each end. */
const COIL = { radius: 10, pitch: 14, lead: 12 };

type SpanSpec = Pick<JointSpec, 'kind' | 'cuttable' | 'length'>;

export function paletteOfJoint({ kind, cuttable }: Omit<SpanSpec, 'length'>): Palette {
  if (kind !== 'rope') return STEEL;
  return cuttable ? ROPE : CABLE;
}

function outlinedLine(canvas: Canvas, points: Vec[], { fill, edge }: Palette, width: number): void {
  line(canvas, points, edge, width + 2.4);
  paint(canvas, undefined, fill, width);
}

function drawCord(canvas: Canvas, points: Vec[], spec: SpanSpec): void {
  const { width, twist } = spec.cuttable ? CORDS.rope : CORDS.cable;
  const palette = paletteOfJoint(spec);
  outlinedLine(canvas, points, palette, width);
  const lengths = points.slice(1).map((point, index) => distance(points[index]!, point));
  const spacing = Math.max(twist, lengths.reduce((sum, length) => sum + length, 0) / MOST_TWISTS);
  let along = spacing / 2;
  canvas.beginPath();
  lengths.forEach((length, index) => {
    const [start, end] = [points[index]!, points[index + 1]!];
    const [x, y] = withLength(subtract(end, start), width * 0.42);
    for (; along < length; along += spacing) {
      const middle = mix(start, end, along / length);
      canvas.moveTo(middle[0] - x + y, middle[1] - y - x);
      canvas.lineTo(middle[0] + x - y, middle[1] + y + x);
    }
    along -= length;
  });
  paint(canvas, undefined, palette.detail, 1.3);
}

/** It has `turns` however far it is stretched. */
export function drawCoil(canvas: Canvas, from: Vec, to: Vec, turns: number, radius: number): void {
  const lead = Math.min(0.2, COIL.lead / Math.max(1, distance(from, to)));
  const [start, end] = [mix(from, to, lead), mix(to, from, lead)];
  const [x, y] = withLength(subtract(to, from), radius);
  const bends = Array.from({ length: turns * 2 }, (_, bend) =>
    add(mix(start, end, (bend + 0.5) / (turns * 2)), times([-y, x], bend % 2 === 0 ? 1 : -1)),
  );
  const width = radius * 0.26;
  outlinedLine(canvas, [from, start, ...bends, end, to], { ...STEEL, fill: STEEL.detail }, width);
  // The near side of each turn is lighter, which makes a zigzag read as a coil.
  canvas.beginPath();
  bends.forEach((bend, index) => (index % 2 === 0 ? canvas.moveTo(...bend) : canvas.lineTo(...bend)));
  paint(canvas, undefined, STEEL.edge, width + 2.4);
  paint(canvas, undefined, STEEL.fill, width);
}

export function drawRod(canvas: Canvas, from: Vec, to: Vec, width: number): void {
  outlinedLine(canvas, [from, to], { ...STEEL, fill: STEEL.detail }, width);
  paint(canvas, undefined, STEEL.fill, width * 0.35);
}

/** A rope along the points, or a rod or a spring from the first to the last. */
export function drawSpan(canvas: Canvas, points: Vec[], spec: SpanSpec): void {
  const [from, to] = [points[0]!, points.at(-1)!];
  if (spec.kind === 'rope') drawCord(canvas, points, spec);
  else if (spec.kind === 'rod') drawRod(canvas, from, to, 6);
  else drawCoil(canvas, from, to, Math.round(clamp(spec.length / COIL.pitch - 2, 3, 30)), COIL.radius);
}
