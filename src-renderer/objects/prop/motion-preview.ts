import { create } from 'zustand';
import { boundsOverlap, type Bounds } from '../../../src-shared/math/bounds.ts';
import type { Pose } from '../../../src-shared/math/pose.ts';
import { isMover } from '../../../src-shared/model/objects/prop.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { TICKS_PER_SECOND } from '../../../src-shared/sim/constants.ts';
import { arrivalOf, moverPose, moverSpecOf, type MoverSpec } from '../../../src-shared/sim/movers/spec.ts';
import { Presentation } from '../../drawing/effects/presentation.ts';
import { drawBehind, drawPlaced } from '../../drawing/objects/index.ts';
import type { Canvas } from '../../drawing/pen.ts';
import { isRunning } from '../../editor/commands/command.ts';
import { entriesIn } from '../../editor/documents/scene-index.ts';
import {
  currentLevel,
  currentSelection,
  levelSwitched,
  useWorkspace,
} from '../../editor/documents/workspace.ts';
import type { StageAnimation } from '../../editor/features.ts';
import { memoLast } from '../../editor/memo.ts';
import { usePlay } from '../../editor/play-state.ts';
import { selectedWithMembers } from '../../editor/selection/selection.ts';
import { visibleBounds } from '../../editor/stage/camera.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import { useFeedback } from '../../editor/tools/tool-state.ts';
import { disposeAll, type Dispose } from '../../ui/dispose.ts';

/** Ticks for which a path that is travelled once is shown at its end. */
const LINGER = TICKS_PER_SECOND;

const EVERYWHERE = { min: [-Infinity, -Infinity], max: [Infinity, Infinity] } satisfies Bounds;

/** Movers going through their motions in EDIT. It is visual only, and makes no edit or undo step. */
export const useMotionPreview = create(() => ({ playing: false }));

let clock = 0;

export const hasSelectedMover = (): boolean => selectedWithMembers().some(isMover);

export function previewMotion(playing: boolean): void {
  if (playing === useMotionPreview.getState().playing) return;
  clock = 0;
  useMotionPreview.setState({ playing });
  requestFrame();
}

/** The selected movers, and all that run from the start, so that their timing can be compared. */
const specsOf = memoLast((objects: SceneObject[], selected: SceneObject[]) => {
  const specs = new Map<SceneObject, MoverSpec>();
  for (const prop of objects.filter(isMover)) {
    const spec = moverSpecOf(prop)!;
    if (!spec.startsOff || selected.includes(prop)) specs.set(prop, spec);
  }
  return specs;
});

/** Undefined for an object that the preview leaves where it is. */
export function previewedPose({ scene }: Level, object: SceneObject): Pose | undefined {
  const spec = specsOf(scene.objects, selectedWithMembers()).get(object);
  return spec && isMover(object) ? moverPose(spec, object, clock) : undefined;
}

function advance(seconds: number): void {
  clock += seconds * TICKS_PER_SECOND;
  const selected = selectedWithMembers();
  const specs = specsOf(currentLevel()!.scene.objects, selected);
  const hasEnded = (spec: MoverSpec): boolean =>
    !spec.repeats && spec.spin === 0 && clock > arrivalOf(spec) + LINGER;
  if (selected.flatMap((object) => specs.get(object) ?? []).every(hasEnded)) previewMotion(false);
}

function paint(canvas: Canvas, level: Level): void {
  const view = visibleBounds();
  // A mover may have come into view from anywhere.
  const shown = entriesIn(
    level,
    EVERYWHERE,
    ({ object, art, hidden }) => !hidden && (isMover(object) || boundsOverlap(art, view)),
  );
  for (const { object } of shown) drawBehind(canvas, object, level);
  for (const { object, shape } of shown)
    drawPlaced(canvas, object, { ...shape, ...previewedPose(level, object) }, level);
}

const ANIMATION: StageAnimation = { presentation: new Presentation(() => null), advance, paint };

export function motionAnimation(): StageAnimation | undefined {
  return useMotionPreview.getState().playing ? ANIMATION : undefined;
}

/** It goes on while the settings are changed, so that their effect can be seen. */
export function endStaleMotionPreview(): Dispose {
  return disposeAll(
    useWorkspace.subscribe((now, before) => {
      if (levelSwitched(now, before) || currentSelection(now) !== currentSelection(before))
        previewMotion(false);
    }),
    // A drag draws what it holds itself, over a picture of the level without it.
    useFeedback.subscribe(({ preview }) => preview && previewMotion(false)),
    usePlay.subscribe(() => isRunning() && previewMotion(false)),
  );
}
