import { boundsOf, cornersOf, grow } from '../../src-shared/math/bounds.ts';
import { add, type Vec } from '../../src-shared/math/vec.ts';
import { worldBounds, type Figure } from '../../src-shared/model/geometry.ts';
import { familyOf, withMembers } from '../../src-shared/model/groups.ts';
import { idsInRule, ruleLabel } from '../../src-shared/model/rules.ts';
import type { Level, Rule } from '../../src-shared/model/scene.ts';
import { failureText } from '../../src-shared/sim/stickman/failure-text.ts';
import { BUILD } from '../../src-shared/sim/stickman/measures.ts';
import { drawBubble } from '../art/bubble.ts';
import { isolated, type Canvas } from '../art/pen.ts';
import { THEME } from '../art/theme.ts';
import type { PlaySession } from '../play/session.ts';
import { pixels } from '../state/camera.ts';
import { placedFigure } from '../art/figures.ts';
import { usePlay } from '../state/play.ts';
import { asShown } from '../state/drag-preview.ts';
import { useStory } from '../state/story.ts';
import { currentLevel, currentSelection, selectedObjects } from '../state/workspace.ts';
import { surfaceNear } from '../tools/waypoints.ts';
import { drawOutline, drawTag } from './marks.ts';
import { drawPin, drawRoute, drawSpots } from './paint-routes.ts';

/** More routes than this at once cannot be told apart. */
const MOST_ROUTES = 12;

/** Where an object is now, by its id. */
type Locate = (id: string) => Figure | undefined;

function locateAuthored({ scene, assets }: Level): Locate {
  return (id) => {
    const object = familyOf(scene.objects).byId.get(id);
    return object && object.type !== 'group' ? placedFigure(asShown(object), assets) : undefined;
  };
}

function locateLive(session: PlaySession): Locate {
  return (id) => {
    const stickman = session.stickmen().find((each) => each.id === id);
    if (stickman) {
      const points = cornersOf(grow(boundsOf(Object.values(stickman.joints)), BUILD.head + 4));
      return stickman.mode === 'gone'
        ? undefined
        : { position: [0, 0], rotation: 0, outline: { type: 'polygon', points } };
    }
    const body = session.bodies().find(({ spec }) => spec.id === id);
    if (!body) return locateAuthored(session.level)(id);
    return body.gone ? undefined : { ...body, outline: body.spec.outline };
  };
}

/** Outlines what a rule is about, and names the rule beside the first. */
function drawRule(canvas: Canvas, { scene }: Level, rule: Rule, index: number, locate: Locate): void {
  const figures = [...withMembers(familyOf(scene.objects), idsInRule(rule))].flatMap(
    (id) => locate(id) ?? [],
  );
  for (const figure of figures) drawOutline(canvas, figure, THEME.story.area, 4);
  const [first] = figures;
  if (!first) return;
  const { min } = worldBounds(first);
  drawTag(canvas, ruleLabel(rule, index), min, [0, -28]);
}

function paintLive(canvas: Canvas, session: PlaySession): void {
  const { level } = session;
  const selection = currentSelection();
  const locate = locateLive(session);
  for (const { rule, glow } of session.ruleLights.lit()) {
    isolated(canvas, () => {
      canvas.globalAlpha = glow;
      drawRule(canvas, level, level.scene.rules[rule]!, rule, locate);
    });
  }
  const watched = selection.length === 1 ? locate(selection[0]!) : undefined;
  if (watched) drawOutline(canvas, watched, THEME.stage.selection, 1.5);
  for (const { id, mode, joints, position, doing, trouble, saying } of session.stickmen()) {
    if (mode === 'gone') continue;
    const overhead: Vec = add(joints.head, [0, -BUILD.head - 8]);
    if (doing?.source === 'order' && doing.x !== null && selection.includes(id))
      drawPin(canvas, '!', surfaceNear(level, [doing.x, position[1]]));
    if (trouble && !saying)
      drawBubble(canvas, failureText(trouble, level), overhead, pixels(1), THEME.stage.trouble);
    if (saying) drawBubble(canvas, saying, overhead, pixels(1));
  }
}

/** Routes, use spots and rules, over the level in EDIT and in PLAY. */
export function paintStory(canvas: Canvas): void {
  const { session } = usePlay.getState();
  const level = currentLevel();
  if (session) return paintLive(canvas, session);
  if (!level) return;
  const selected = selectedObjects();
  const { openRule } = useStory.getState();
  const rule = level.scene.rules[openRule ?? -1];
  if (rule) drawRule(canvas, level, rule, openRule!, locateAuthored(level));
  if (selected.length === 1 && selected[0]!.type === 'prop') drawSpots(canvas, level, selected[0]!);
  if (selected.length <= MOST_ROUTES)
    for (const object of selected) if (object.type === 'stickman') drawRoute(canvas, level, object);
}
