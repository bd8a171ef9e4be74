import { direction } from '../../../src-shared/math/angle.ts';
import type { Pose } from '../../../src-shared/math/pose.ts';
import { add, dot as along, subtract, times, type Vec } from '../../../src-shared/math/vec.ts';
import type { JointKind } from '../../../src-shared/model/scene.ts';
import { atPose, dot, paint, type Canvas } from '../pen.ts';
import { THEME } from '../theme.ts';
import { drawBolt, drawBracket, drawGear, drawHub, drawNut, drawPlate, gearRadius } from './hardware.ts';
import { lineOfJoint, type JointLook } from './joint-look.ts';
import { drawCoil, drawRod, drawSpan, paletteOfJoint } from './spans.ts';

const { steel: STEEL, bracket: BRACKET } = THEME.contraptions;

/** Units: half a rail's width, its length past a limit, and its reach either way where there are no limits. */
export const RAIL = { half: 5, overrun: 22, unlimited: 160 };

const TWO_RIVETS: Vec[] = [
  [-0.55, 0],
  [0.55, 0],
];
const FOUR_RIVETS = TWO_RIVETS.flatMap(([x]): Vec[] => [
  [x, -0.45],
  [x, 0.45],
]);

/** In the world, along a slider's or a wheel's axis. */
function axisPose({ spec, b, to }: JointLook): Pose {
  return { position: to, rotation: b.rotation + spec.axis };
}

/** Units that a slider has moved along its rail. */
function travelOf(look: JointLook): number {
  return along(subtract(look.from, look.to), direction(axisPose(look).rotation));
}

function drawRail(canvas: Canvas, look: JointLook, travel: number): void {
  const { limits } = look.spec;
  const [min, max] = limits ?? [Math.min(-RAIL.unlimited, travel), Math.max(RAIL.unlimited, travel)];
  const [start, end] = [min - RAIL.overrun, max + RAIL.overrun];
  atPose(canvas, axisPose(look), () => {
    canvas.beginPath();
    canvas.roundRect(start, -RAIL.half, end - start, RAIL.half * 2, RAIL.half);
    paint(canvas, STEEL.detail, STEEL.edge, 1.6);
    canvas.fillStyle = STEEL.edge;
    canvas.fillRect(start + RAIL.half, -1, end - start - RAIL.half * 2, 2);
    for (const stop of limits ? [start, end] : []) {
      canvas.beginPath();
      canvas.roundRect(stop - 4, -12, 8, 24, 2.5);
      paint(canvas, BRACKET.fill, BRACKET.edge, 1.6);
    }
  });
}

/** Where a rope, a rod or a spring is fastened. */
export function drawFastening(canvas: Canvas, { spec, boltRadius }: JointLook, position: Vec): void {
  if (spec.kind !== 'rope') return drawBolt(canvas, { position, rotation: 0 }, Math.max(5, boltRadius * 0.7));
  const { fill, detail, edge } = paletteOfJoint(spec);
  dot(canvas, position, spec.cuttable ? 5.5 : 4.5, fill, edge, 1.4);
  dot(canvas, position, 2, detail);
}

function drawSpanning(canvas: Canvas, look: JointLook): void {
  drawSpan(canvas, lineOfJoint(look), look.spec);
  for (const end of [look.from, look.to]) drawFastening(canvas, look, end);
}

function rotorPose({ rotor, a, b, from, to }: JointLook): Pose {
  return rotor === 'a' ? { position: from, rotation: a.rotation } : { position: to, rotation: b.rotation };
}

const KINDS: Record<JointKind, (canvas: Canvas, look: JointLook) => void> = {
  rope: drawSpanning,
  rod: drawSpanning,
  spring: drawSpanning,
  hinge(canvas, look) {
    const { spec, boltRadius, isRunning } = look;
    if (spec.motor) return drawGear(canvas, rotorPose(look), gearRadius(boltRadius), isRunning);
    if (spec.b === null) drawNut(canvas, look.from, boltRadius);
    drawBolt(canvas, rotorPose(look), boltRadius);
  },
  slider(canvas, look) {
    const { spec, from: position, boltRadius, isRunning } = look;
    drawPlate(canvas, { ...axisPose(look), position }, [16, 7], TWO_RIVETS);
    if (!spec.motor) return;
    const radius = gearRadius(boltRadius) * 0.75;
    drawGear(canvas, { position, rotation: ((travelOf(look) / radius) * 180) / Math.PI }, radius, isRunning);
  },
  wheel(canvas, look) {
    const { spec, rotor, strut, boltRadius, isRunning } = look;
    const hub = rotorPose(look);
    const [rest, turn] =
      rotor === 'a' ? [look.to, look.b.rotation] : [look.from, look.a.rotation - spec.angle];
    const mount = add(rest, times(direction(turn + spec.axis), strut));
    drawRod(canvas, mount, hub.position, 3);
    drawCoil(canvas, mount, hub.position, 3, 6);
    drawBolt(canvas, { position: mount, rotation: turn }, 4);
    if (spec.motor) drawGear(canvas, hub, gearRadius(boltRadius) * 0.8, isRunning);
    else drawHub(canvas, hub, boltRadius + 2.5);
  },
  weld(canvas, { from: position, a: { rotation }, boltRadius }) {
    const size: Vec = [boltRadius + 5, boltRadius + 1.5];
    drawPlate(canvas, { position, rotation }, size, boltRadius > 5 ? FOUR_RIVETS : TWO_RIVETS);
  },
};

/** Draws all of a joint but its mounting. */
export function drawJoint(canvas: Canvas, look: JointLook): void {
  KINDS[look.spec.kind](canvas, look);
}

/** Draws the rail or the bracket that a joint is mounted on, which lies behind the objects and outlasts a break. */
export function drawMounting(canvas: Canvas, look: JointLook, isBroken = false): void {
  if (look.spec.kind === 'slider') drawRail(canvas, look, isBroken ? 0 : travelOf(look));
  else if (look.spec.b === null) drawBracket(canvas, look.to, look.boltRadius);
}
