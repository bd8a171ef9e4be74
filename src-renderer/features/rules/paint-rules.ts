import { boundsOf, centreOf, cornersOf, grow, unite } from '../../../src-shared/math/bounds.ts';
import { distance, type Vec } from '../../../src-shared/math/vec.ts';
import { changedCounters } from '../../../src-shared/model/counters.ts';
import { boundedShapeOf, worldBounds } from '../../../src-shared/model/geometry.ts';
import { hierarchyOf, withMembers } from '../../../src-shared/model/groups.ts';
import type { PlacedShape } from '../../../src-shared/model/objects/definition.ts';
import { isGroup } from '../../../src-shared/model/objects/group.ts';
import { discAt, shapeBetween } from '../../../src-shared/model/objects/joint.ts';
import { awaitedMembers, waitsForAll } from '../../../src-shared/model/rule-members.ts';
import {
  conditionReferences,
  effectReferences,
  idsIn,
  idsInRule,
  ruleLabel,
  triggerReferences,
} from '../../../src-shared/model/rules.ts';
import type { Level, Rule, Scene } from '../../../src-shared/model/scene.ts';
import type { JointView } from '../../../src-shared/sim/joints/view.ts';
import { BUILD } from '../../../src-shared/sim/stickman/measures.ts';
import { isolated, type Canvas } from '../../drawing/pen.ts';
import type { PlaySession } from '../../drawing/runs/session.ts';
import { THEME } from '../../drawing/theme.ts';
import { currentLevel, currentSelection } from '../../editor/documents/workspace.ts';
import { usePlay } from '../../editor/play-state.ts';
import { idsOf } from '../../editor/selection/selection.ts';
import { drawLink, MOST_MARKS } from '../../editor/stage/arrows.ts';
import { drawOutline, drawTag } from '../../editor/stage/marks.ts';
import { asShown } from '../../editor/tools/drag-preview.ts';
import { useOpenRule } from './open-rule.ts';

/** Where an object is now, by its id. */
type Locate = (id: string) => PlacedShape | undefined;

function locateAuthored(level: Level): Locate {
  const { scene } = level;
  return (id) => {
    const object = hierarchyOf(scene.objects).byId.get(id);
    return object && !isGroup(object) ? boundedShapeOf(asShown(object), level) : undefined;
  };
}

/** What is left of a broken joint is marked at its second end, which is where a rope hung from. */
function shapeOfLiveJoint({ spec, from, to, broken }: JointView): PlacedShape {
  return broken ? discAt(to) : shapeBetween(spec.kind, { from, to });
}

function locateLive(session: PlaySession): Locate {
  let joints: JointView[] | undefined;
  return (id) => {
    const stickman = session.stickmen().find((each) => each.id === id);
    if (stickman) {
      const points = cornersOf(grow(boundsOf(Object.values(stickman.joints)), BUILD.head + 4));
      return stickman.mode === 'gone'
        ? undefined
        : { position: [0, 0], rotation: 0, outline: { type: 'polygon', points } };
    }
    const joint = (joints ??= session.run.joints()).find(({ spec }) => spec.id === id);
    if (joint) return shapeOfLiveJoint(joint);
    const body = session.bodies().find(({ spec }) => spec.id === id);
    if (!body) return locateAuthored(session.level)(id);
    return body.gone ? undefined : { ...body, outline: body.spec.outline };
  };
}

type ShapesOf = (ids: string[]) => PlacedShape[];

/** What sets the rule off. One that waits for all of a kind names none of them. */
function idsWatched({ when }: Rule, scene: Scene): string[] {
  const awaited = waitsForAll(when) ? idsOf(awaitedMembers(when, hierarchyOf(scene.objects))) : [];
  return [...idsIn(triggerReferences(when)), ...awaited];
}

/** What sets off the rules that change the counter for which this rule waits. */
function idsCounted({ when }: Rule, scene: Scene): string[] {
  if (when.on !== 'counter') return [];
  const feeds = (other: Rule): boolean => changedCounters([other]).includes(when.counter ?? '');
  return scene.rules.filter(feeds).flatMap((other) => idsWatched(other, scene).slice(0, 1));
}

/** Draws an arrow from each source to each thing that the rule acts on. */
function drawLinks(canvas: Canvas, rule: Rule, sources: string[], shapesOf: ShapesOf): void {
  const middleOf = (id: string): Vec[] => {
    const shapes = shapesOf([id]);
    return shapes.length > 0 ? [centreOf(unite(shapes.map(worldBounds)))] : [];
  };
  const targets = idsIn(rule.then.flatMap((_, index) => effectReferences(rule, index))).flatMap(middleOf);
  for (const source of sources.flatMap(middleOf))
    for (const target of targets)
      if (distance(source, target) > 0) drawLink(canvas, source, target, THEME.behaviours.area);
}

/** Outlines and links the objects that a rule names, and labels the first with its name. What it only tests is dashed. */
function drawRule(canvas: Canvas, { scene }: Level, rule: Rule, index: number, locate: Locate): void {
  const shapesOf: ShapesOf = (ids) =>
    [...withMembers(hierarchyOf(scene.objects), ids)].slice(0, MOST_MARKS).flatMap((id) => locate(id) ?? []);
  const [watched, counted] = [idsWatched(rule, scene), idsCounted(rule, scene)];
  const shapes = shapesOf([...watched, ...counted, ...idsInRule({ ...rule, if: [] })]);
  const tested = (rule.if ?? []).map((condition, place) =>
    shapesOf(idsIn(conditionReferences(condition, place))),
  );
  for (const shape of shapes) drawOutline(canvas, shape, THEME.behaviours.area, 4);
  for (const shape of tested.flat()) drawOutline(canvas, shape, THEME.behaviours.area, 3, true);
  const source = watched.find((id) => shapesOf([id]).length > 0);
  drawLinks(canvas, rule, source === undefined ? counted : [source], shapesOf);
  const tag = (text: string, shape: PlacedShape | undefined): void => {
    if (shape) drawTag(canvas, text, worldBounds(shape).min, [0, -28]);
  };
  for (const [first] of tested) tag('Only if', first);
  tag(ruleLabel(rule, index), shapes[0] ?? tested[0]?.[0]);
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
}

/** In EDIT, the rule that is open. In PLAY, those that just fired. */
export function paintRules(canvas: Canvas): void {
  const { session } = usePlay.getState();
  const level = currentLevel();
  if (session) return paintLive(canvas, session);
  if (!level) return;
  const { openRule } = useOpenRule.getState();
  const rule = level.scene.rules[openRule ?? -1];
  if (rule) drawRule(canvas, level, rule, openRule!, locateAuthored(level));
}
