import type { Substance } from '../../../src-shared/model/built-in-cast.ts';
import { titleOf } from '../../../src-shared/model/naming.ts';
import type { TuningOverrides } from '../../../src-shared/model/scene.ts';
import {
  builtInValue,
  TUNING_RULES,
  tuningValue,
  type TuningChange,
  type TuningRule,
} from '../../../src-shared/model/tuning-changes.ts';
import { parseNumber, readNumber } from '../../ui/parse-number.ts';

export const QUANTITIES: Record<keyof Substance, string> = {
  mass: 'Mass',
  friction: 'Friction',
  restitution: 'Bounce',
  damage_threshold: 'Threshold',
  hit_points: 'Hit points',
  points: 'Score',
};

export const LAUNCH_SPEED = 'launch.speed';

/** The text in each field that was touched, by path. */
export type Typed = Record<string, string>;

export function ruleFor(path: string): TuningRule {
  return TUNING_RULES[path.split('.').at(-1) as keyof typeof TUNING_RULES];
}

/** `pigs.small.hit_points` reads "Small pig hit points". */
export function labelFor(path: string): string {
  const [group, kind, quantity] = path.split('.') as [string, string, keyof Substance];
  if (path === LAUNCH_SPEED) return 'Launch speed';
  return `${titleOf(kind)}${group === 'pigs' ? ' pig' : ''} ${QUANTITIES[quantity].toLowerCase()}`;
}

/** What is wrong with the text in a field, or null. An empty field means the built-in value. */
export function complaintAbout(path: string, text: string): string | null {
  if (text.trim() === '') return null;
  const { minimum = -Infinity, exclusiveMinimum = -Infinity, maximum = Infinity } = ruleFor(path);
  const reading = readNumber(text, maximum);
  if ('complaint' in reading) return reading.complaint;
  const number = reading.value;
  if (number < minimum) return `the least is ${minimum}.`;
  if (number <= exclusiveMinimum) return `it must be more than ${exclusiveMinimum}.`;
  return number > maximum ? `the most is ${maximum}.` : null;
}

/** The changes that the valid fields would make to the file. */
export function changesFrom(typed: Typed, overrides: TuningOverrides): TuningChange[] {
  return Object.entries(typed).flatMap(([path, text]) => {
    const number = parseNumber(text);
    const [from, to] = [tuningValue(overrides, path), number === builtInValue(path) ? null : number];
    return from === to || complaintAbout(path, text) !== null ? [] : { path, from, to };
  });
}
