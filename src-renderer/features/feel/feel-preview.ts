import type { Cue } from '../../../src-shared/feel/effect.ts';
import { cueAt, cueOn } from '../../../src-shared/feel/game-cues.ts';
import { centreOf } from '../../../src-shared/math/bounds.ts';
import { reachOf } from '../../../src-shared/math/outline.ts';
import type { Vec } from '../../../src-shared/math/vec.ts';
import { boundedShapeOf } from '../../../src-shared/model/geometry.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { actorOf } from '../../../src-shared/model/objects/index.ts';
import type { Level, SceneObject } from '../../../src-shared/model/scene.ts';
import { colourOf } from '../../drawing/effects/colours.ts';
import { Presentation } from '../../drawing/effects/presentation.ts';
import { painterOf } from '../../drawing/objects/index.ts';
import {
  currentLevel,
  currentSelection,
  selectedObjects,
  useWorkspace,
} from '../../editor/documents/workspace.ts';
import { visibleBounds } from '../../editor/stage/camera.ts';
import { requestFrame } from '../../editor/stage/frames.ts';
import { useEditor } from '../../editor/tools/tool-state.ts';
import { disposeAll, type Dispose } from '../../ui/dispose.ts';
import { editorFeelContext } from './feel-context.ts';
import { currentBook } from './feel-state.ts';

/**
 * The made-up event for a preview: a hit from the slingshot's side, a block's score, and a TNT crate's blast radius.
 */
const PRETENCE = { direction: [1, 0] as Vec, points: 500, blastRadius: 240 };

/** The most objects to preview on. More would only exhaust the particle pool. */
const MOST_OBJECTS = 12;

/** The feel previewed in EDIT. It is visual only, and makes no edit or undo step. */
export const feelPreview = new Presentation(editorFeelContext);

function bitsOf(object: SceneObject, level: Level): string | null {
  if (actorOf(object)?.kind === 'terrain') return colourOf({ kind: 'terrain' }, level.tuning);
  return painterOf(object).colours?.(object, level)?.fill ?? null;
}

function cueFor(object: SceneObject, level: Level): Cue {
  const { position, outline } = boundedShapeOf(object, level);
  const radius = reachOf(outline);
  return cueOn(object.stage_object_id, {
    position,
    radius,
    velocity: PRETENCE.direction,
    colour: bitsOf(object, level),
  });
}

export function cancelFeelPreview(): void {
  if (!feelPreview.active) return;
  feelPreview.clear();
  requestFrame();
}

/** Plays a recipe on the selected objects or, with none selected, in the middle of the view. */
export function previewRecipe(recipe: string): void {
  const level = currentLevel();
  if (!level) return;
  const objects = selectedObjects().filter((object) => !isGroup(object));
  const cues = objects.slice(0, MOST_OBJECTS).map((object) => cueFor(object, level));
  const blast = currentBook()?.settings.events.blast === recipe && { radius: PRETENCE.blastRadius };
  feelPreview.clear();
  for (const cue of cues.length > 0 ? cues : [cueAt(centreOf(visibleBounds()))])
    feelPreview.play({ recipe, cue: { ...cue, points: PRETENCE.points, ...blast } });
  requestFrame();
}

export function endStaleFeelPreview(): Dispose {
  return disposeAll(
    useWorkspace.subscribe((now, before) => {
      if (now.currentFile !== before.currentFile || currentSelection(now) !== currentSelection(before))
        cancelFeelPreview();
    }),
    // Stop the preview during a drag, since effects would move the objects away from the pointer.
    useEditor.subscribe(({ gesturing }) => gesturing && cancelFeelPreview()),
  );
}
