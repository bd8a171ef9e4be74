import { nameOfId } from './missing-names.ts';
import { takesSubject } from './rules.ts';
import type { Action, ActionKind, Effect, EffectKind, Level, Rule, Trigger, TriggerKind } from './scene.ts';

export const ACTION_NAMES: Record<ActionKind, string> = {
  walk_to: 'Walk to',
  run_to: 'Run to',
  jump: 'Jump',
  wait: 'Wait',
  say: 'Say',
  use: 'Use a prop',
  ragdoll: 'Go limp',
  get_up: 'Get up',
};

export const TRIGGER_NAMES: Record<TriggerKind, string> = {
  start: 'The run starts',
  timer: 'A timer fires',
  collision: 'Two things collide',
  enter: 'Something enters an area',
  destroyed: 'Something is destroyed',
  action_done: 'An action finishes',
  joint_broken: 'A joint breaks',
};

export const EFFECT_NAMES: Record<EffectKind, string> = {
  queue_action: 'Queue an action',
  release: 'Release a prop',
  push: 'Push an object',
  remove: 'Remove an object',
  cut: 'Cut a joint',
  start: 'Start a motor, path or zone',
  stop: 'Stop a motor, path or zone',
  toggle: 'Toggle a motor, path or zone',
  reverse: 'Reverse a motor, path or wind',
  feel: 'Play a feel recipe',
  win: 'Win',
  lose: 'Lose',
};

function nameOf(id: string | undefined, otherwise: string, level: Level): string {
  return id === undefined ? otherwise : (nameOfId(id, level) ?? 'a deleted object');
}

export function triggerPhrase(
  { on, seconds = 1, object, other, any, action }: Trigger,
  repeats: boolean,
  level: Level,
): string {
  const anything = any ? `any ${any}` : 'anything';
  switch (on) {
    case 'start':
      return 'At the start';
    case 'timer':
      return `${repeats ? 'Every' : 'After'} ${seconds} s`;
    case 'collision':
      return `When ${nameOf(other, anything, level)} touches ${nameOf(object, 'anything', level)}`;
    case 'enter':
      return `When ${nameOf(other, anything, level)} enters ${nameOf(object, 'an area', level)}`;
    case 'destroyed':
      return `When ${nameOf(object, anything, level)} is destroyed`;
    case 'joint_broken':
      return `When ${nameOf(object, 'any joint', level)} breaks`;
    case 'action_done':
      return `When ${nameOf(object, 'any stickman', level)} finishes ${action ? `“${ACTION_NAMES[action]}”` : 'an action'}`;
  }
}

export function actionPhrase({ do: kind, x, text, object }: Action, level: Level): string {
  if (kind === 'use') return `use ${nameOf(object, 'a prop', level)}`;
  if (kind === 'say') return `say “${text ?? ''}”`;
  return ACTION_NAMES[kind].toLowerCase() + (kind === 'walk_to' || kind === 'run_to' ? ` ${x}` : '');
}

/** What an effect acts on when it names no object. */
function unnamedTarget(kind: EffectKind, when: Trigger | undefined): string {
  if (!takesSubject(kind)) return kind === 'cut' ? 'a joint' : 'something';
  return when?.on === 'joint_broken' ? 'what it held' : 'it';
}

export function effectPhrase(
  { do: kind, object, action, recipe }: Effect,
  level: Level,
  when?: Trigger,
): string {
  if (kind === 'win' || kind === 'lose') return kind;
  if (kind === 'feel') return `play ${recipe || 'a recipe'}`;
  const target = nameOf(object, unnamedTarget(kind, when), level);
  if (kind === 'toggle') return `switch ${target} on or off`;
  if (kind !== 'queue_action') return `${kind} ${target}`;
  return `tell ${nameOf(object, 'him', level)} to ${action ? actionPhrase(action, level) : 'act'}`;
}

export function ruleSentence({ when, then: effects, repeat }: Rule, level: Level): string {
  const deeds = effects.map((effect) => effectPhrase(effect, level, when)).join(', ') || 'do nothing yet';
  return `${triggerPhrase(when, repeat === 'every_time', level)}: ${deeds}.`;
}
