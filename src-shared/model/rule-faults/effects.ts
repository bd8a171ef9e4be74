import { changesCounter, placeholdersIn } from '../counters.ts';
import { hierarchyOf, type GroupHierarchy } from '../groups.ts';
import { isZone } from '../objects/area.ts';
import { isGroup } from '../objects/group.ts';
import { actorOf } from '../objects/index.ts';
import { isJoint } from '../objects/joint.ts';
import { isMover } from '../objects/prop.ts';
import { isStickman } from '../objects/stickman.ts';
import { effectRole, endsGame, RULE_POINTS, takesSubject } from '../rules.ts';
import {
  slingshotOf,
  type Effect,
  type EffectKind,
  type Rule,
  type Scene,
  type SceneObject,
  type Trigger,
} from '../scene.ts';
import { actorsMeant, canBePushed, endsOf, jointsMeant, moversAmong, objectsMeant } from './actors.ts';
import { whyUnchanged } from './counters.ts';

/**
 * The actors that an effect with no object can apply to: what triggered the rule and, for a collision, the other side.
 */
function subjectsOf(when: Trigger, scene: Scene): SceneObject[] {
  if (when.on === 'action_done') return actorsMeant(scene, when.object, 'stickman');
  if (when.on === 'joint_broken')
    return jointsMeant(scene, when.object).flatMap((joint) => endsOf(joint, scene));
  const others = actorsMeant(scene, when.other, when.any);
  return when.on === 'collision'
    ? [...others, ...actorsMeant(scene, when.object)]
    : moversAmong(others, scene);
}

const ACTS_ON: Partial<Record<EffectKind, { applies: (actor: SceneObject) => boolean; otherwise: string }>> =
  {
    queue_action: {
      applies: isStickman,
      otherwise: 'gives an action to something that is not a stickman',
    },
    release: {
      applies: (actor) => actorOf(actor)!.motion === 'start_still',
      otherwise: 'releases something that is not a prop that starts still',
    },
    push: {
      applies: canBePushed,
      otherwise: 'pushes something that is fixed, or kinematic with no response',
    },
    remove: { applies: () => true, otherwise: 'removes a group that holds nothing solid' },
  };

/** Whether the effect's object is already gone: its end triggered the rule, or an earlier effect removed or cut it. */
function comesTooLate(
  { do: kind, object }: Effect,
  earlier: Effect[],
  when: Trigger,
  hierarchy: GroupHierarchy,
): boolean {
  const removals = earlier.filter((effect) => effect.do === 'remove');
  if (object === undefined)
    return (
      when.on === 'destroyed' || (when.on !== 'collision' && removals.some((one) => one.object === undefined))
    );
  if (takesSubject(kind) && removals.some((removal) => removal.object === object)) return true;
  // The rest of a group is still there when one member has gone.
  if (isGroup(hierarchy.byId.get(object))) return false;
  const hasEnded = (when.on === 'destroyed' || when.on === 'joint_broken') && when.object === object;
  return (
    hasEnded || earlier.some((one) => (one.do === 'remove' || one.do === 'cut') && one.object === object)
  );
}

/** Whether a joint's motor, a mover or a zone waits for a rule to start it. */
export function startsOff(drive: SceneObject): boolean {
  const holder = isJoint(drive)
    ? drive.motor
    : isMover(drive)
      ? drive.path
      : isZone(drive)
        ? drive
        : undefined;
  return holder?.starts_off ?? false;
}

/** Why a `start` or a `stop` always finds its drives as it would leave them, or null. */
function whyNoSwitch({ do: kind }: Effect, drives: SceneObject[], scene: Scene): string | null {
  if (kind !== 'start' && kind !== 'stop') return null;
  const opposite = kind === 'start' ? 'stop' : 'start';
  const switchedBack = new Set(
    scene.rules
      .flatMap((rule) => rule.then)
      .flatMap(({ do: other, object }) =>
        object !== undefined && (other === opposite || other === 'toggle') ? objectsMeant(scene, object) : [],
      ),
  );
  if (drives.some((drive) => startsOff(drive) === (kind === 'start') || switchedBack.has(drive))) return null;
  return kind === 'start'
    ? 'starts something that is already running, because it is not set to start off'
    : 'stops something that starts off, and that no rule starts';
}

/** What is wrong with the points that a rule gives, or null. */
function faultOfPoints(points: number, earlier: Effect[], rule: Rule, scene: Scene): string | null {
  if (points === 0) return 'gives no points';
  if (earlier.some(endsGame)) return 'changes the score after it has ended the game, which is too late';
  const isEndless = rule.when.on === 'timer' && rule.repeat === 'every_time' && !rule.if?.length;
  return isEndless && points > 0 && slingshotOf(scene)
    ? 'gives points without end, so that a player can earn every star by waiting'
    : null;
}

function faultOfMessage({ text = '', seconds }: Effect, rules: Rule[]): string | null {
  if (text.trim() === '') return 'shows a message with no words';
  if (seconds === 0) return 'shows a message for no time';
  const faults = placeholdersIn(text).map((name) => whyUnchanged(name, rules));
  return faults.find(Boolean) ?? null;
}

/** Why the effect at this place in the rule, whose references are sound, does not do what it seems to. Otherwise null. */
export function whyNoEffect(rule: Rule, index: number, scene: Scene): string | null {
  const { when, then: effects } = rule;
  const [effect, earlier] = [effects[index]!, effects.slice(0, index)];
  if (changesCounter(effect)) {
    if (!effect.counter) return 'needs a counter';
    return effect.do === 'add' && effect.value === 0 ? 'adds nothing to its counter' : null;
  }
  if (effect.do === 'points') return faultOfPoints(effect.points ?? RULE_POINTS, earlier, rule, scene);
  if (effect.do === 'message') return faultOfMessage(effect, scene.rules);
  if (effect.do === 'feel') return effect.recipe ? null : 'plays no recipe';
  if (endsGame(effect))
    return earlier.some(endsGame) ? 'ends the game twice, and only the first counts' : null;
  if (effect.do === 'push' && !effect.velocity?.some((speed) => speed !== 0)) return 'pushes with no speed';
  if (comesTooLate(effect, earlier, when, hierarchyOf(scene.objects)))
    return 'acts on something that is already gone';
  if (!takesSubject(effect.do)) {
    const { fits, wanted } = effectRole(effect.do);
    const fitting = objectsMeant(scene, effect.object!).filter(fits);
    return fitting.length > 0
      ? whyNoSwitch(effect, fitting, scene)
      : `needs ${wanted}, and its group holds none`;
  }
  const targets = effect.object === undefined ? subjectsOf(when, scene) : actorsMeant(scene, effect.object);
  // A trigger that can never fire is reported separately.
  if (effect.object === undefined && targets.length === 0) return null;
  const { applies, otherwise } = ACTS_ON[effect.do]!;
  return targets.some(applies) ? null : otherwise;
}
