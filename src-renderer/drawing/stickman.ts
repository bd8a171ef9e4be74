import { extremeOn, mixColours, opaque } from '../../src-shared/math/colour.ts';
import { seedFromText } from '../../src-shared/math/random.ts';
import { add, mix, subtract, withLength, type Vec } from '../../src-shared/math/vec.ts';
import type { Stickman } from '../../src-shared/model/scene.ts';
import { BUILD } from '../../src-shared/sim/stickman/measures.ts';
import {
  solveRig,
  standingPosture,
  type Joints,
  type Pair,
  type Posture,
} from '../../src-shared/sim/stickman/rig.ts';
import { artIn, currentArtwork } from './artwork.ts';
import { dot, isolated, line, shape, type Canvas } from './pen.ts';
import { drawSprite, drawStretched } from './sprites.ts';
import { THEME } from './theme.ts';

export type Mood = 'calm' | 'talking' | 'alarmed' | 'wincing' | 'dazed';

export interface StickmanAppearance {
  /** Chooses the colour of his scarf. */
  id: string;
  joints: Joints;
  /** From -1, facing left, to 1. */
  turn: number;
  planted: Pair<boolean>;
  mood: Mood;
}

const { ink: INK, far_limb: FAR, face: FACE, scarves: SCARVES } = THEME.behaviours;
const RIM = `${FACE}b0`;
const WIDTH = 7;

/** Units: the box that a head's image spans, and a body's height, widest width and reach below the hips. */
const HEAD_IMAGE: Vec = [BUILD.head * 2.3, BUILD.head * 2.3];
const BODY_IMAGE = { height: BUILD.torso + 12, widest: 60, below: 10 };

/** He narrows as he turns, but never to nothing. */
const widthAt = (turn: number): number => Math.sign(turn || 1) * Math.max(0.4, Math.abs(turn));

/** In the head's frame, facing right. */
const MOUTHS: Record<Mood, string> = {
  calm: 'M1 6 Q5 9 9 5',
  talking: 'M2 5 H9 Q8 10 5 10 Q2 10 2 5 Z',
  alarmed: 'M3 7 a2.4 3 0 1 0 4.8 0 a2.4 3 0 1 0 -4.8 0',
  wincing: 'M1 7 l3 -1.5 l2.5 1.5 l2.5 -1.5',
  dazed: 'M1 7 q2 -2 4 0 t4 0',
};
const SHUT_EYES: Partial<Record<Mood, string>> = {
  wincing: 'M-2 -5 l4 2 l-4 2 M11 -5 l-4 2 l4 2',
  dazed: 'M-2 -5 l4 4 m0 -4 l-4 4 M6 -5 l4 4 m0 -4 l-4 4',
};

/** A planted foot lies flat; a lifted one hangs from its shin. */
function drawLeg(
  canvas: Canvas,
  [hip, knee, sole]: [Vec, Vec, Vec],
  turn: number,
  planted: boolean,
  colour: string,
): void {
  const shin = withLength(subtract(sole, knee), 1);
  const ankle = add(sole, planted ? [0, -WIDTH / 2] : withLength(shin, -WIDTH / 2));
  const ahead: Vec = planted
    ? [turn * 9, 0]
    : [shin[1] * turn * 9 + shin[0] * 2, -shin[0] * turn * 9 + shin[1] * 2];
  line(canvas, [hip, knee, ankle, add(ankle, ahead)], colour, WIDTH);
}

function drawArm(canvas: Canvas, points: [Vec, Vec, Vec], colour: string): void {
  line(canvas, points, colour, WIDTH - 1);
  dot(canvas, points[2], 4.2, colour);
}

function limbColours(): { near: string; far: string } {
  const own = currentArtwork().choices.stickman?.limb_colour;
  if (!own) return { near: INK, far: FAR };
  return { near: opaque(own), far: mixColours(own, extremeOn(own), 0.25) };
}

function drawBodyImage(canvas: Canvas, { joints: { pelvis, neck }, turn }: StickmanAppearance): void {
  const art = artIn({ group: 'stickman', name: 'body' });
  if (!art || art === 'loading') return;
  const { height, widest, below } = BODY_IMAGE;
  const width = Math.min(widest, (height * art.width) / art.height);
  isolated(canvas, () => {
    canvas.translate(...pelvis);
    canvas.rotate(Math.atan2(neck[0] - pelvis[0], pelvis[1] - neck[1]));
    canvas.scale(widthAt(turn), 1);
    drawStretched(canvas, art, [-width / 2, below - height], [width, height]);
  });
}

function drawHead(canvas: Canvas, { id, joints: { head, neck }, turn, mood }: StickmanAppearance): void {
  isolated(canvas, () => {
    canvas.translate(...head);
    canvas.rotate(Math.atan2(head[0] - neck[0], neck[1] - head[1]));
    const art = artIn({ group: 'stickman', name: 'head' });
    if (!art) dot(canvas, [0, 0], BUILD.head - 1.5, FACE, limbColours().near, 3.5);
    canvas.scale(widthAt(turn), 1);
    if (art === 'loading') return;
    if (art) return drawSprite(canvas, art, HEAD_IMAGE);
    const scarf = SCARVES.at(seedFromText(id) % SCARVES.length)!;
    shape(canvas, 'M-4 17 L-17 23 L-11 29 Z', scarf, scarf, 2.5);
    shape(canvas, 'M-7 16 Q0 20 7 16', undefined, scarf, 6);
    const shut = SHUT_EYES[mood];
    if (shut) shape(canvas, shut, undefined, INK, 1.6);
    else for (const x of [1, 8]) dot(canvas, [x, -3], mood === 'alarmed' ? 2.4 : 1.8, INK);
    shape(canvas, MOUTHS[mood], mood === 'talking' || mood === 'alarmed' ? INK : undefined, INK, 1.5);
  });
}

/** In the frame of his joints. The far limbs are paler, so that a stride can be read. */
export function drawStickman(canvas: Canvas, appearance: StickmanAppearance): void {
  const { joints, turn, planted } = appearance;
  const { pelvis, shoulder } = joints;
  // A pale rim keeps him visible in front of anything dark.
  const { nearFoot, nearKnee, farKnee, farFoot, nearHand, nearElbow, farElbow, farHand } = joints;
  const [nearAnkle, farAnkle] = [mix(nearKnee, nearFoot, 0.85), mix(farKnee, farFoot, 0.85)];
  line(
    canvas,
    [
      nearAnkle,
      nearKnee,
      pelvis,
      farKnee,
      farAnkle,
      farKnee,
      pelvis,
      shoulder,
      nearElbow,
      nearHand,
      nearElbow,
      shoulder,
      farElbow,
      farHand,
    ],
    RIM,
    WIDTH + 4,
  );
  const { near, far } = limbColours();
  drawArm(canvas, [shoulder, joints.farElbow, joints.farHand], far);
  drawLeg(canvas, [pelvis, joints.farKnee, joints.farFoot], turn, planted[1], far);
  line(canvas, [pelvis, joints.neck], near, WIDTH + 1);
  drawLeg(canvas, [pelvis, joints.nearKnee, joints.nearFoot], turn, planted[0], near);
  drawBodyImage(canvas, appearance);
  drawHead(canvas, appearance);
  drawArm(canvas, [shoulder, joints.nearElbow, joints.nearHand], near);
}

/** With his feet at the origin. */
export function drawStandingStickman(
  canvas: Canvas,
  { stage_object_id: id, facing }: Pick<Stickman, 'stage_object_id' | 'facing'>,
): void {
  const turn = facing === 'left' ? -1 : 1;
  const joints = solveRig(standingPosture([0, 0], turn), turn);
  drawStickman(canvas, { id, joints, turn, planted: [true, true], mood: 'calm' });
}

export function drawFaintStickman(canvas: Canvas, id: string, posture: Posture, turn: number): void {
  isolated(canvas, () => {
    canvas.globalAlpha = 0.3;
    drawStickman(canvas, { id, joints: solveRig(posture, turn), turn, planted: [true, true], mood: 'calm' });
  });
}
