import type { DriveEffect } from '../model/rules.ts';

/** The state of something that rules can start, stop and reverse: a motor, a mover or a zone. */
export interface Switch {
  on: boolean;
  /** -1 while it is reversed. */
  sign: 1 | -1;
  /** The tick at which a rule last changed it, or 0. */
  changedAt: number;
}

export function newSwitch(on: boolean): Switch {
  return { on, sign: 1, changedAt: 0 };
}

/** Returns whether that changed anything. */
export function throwSwitch(state: Switch, effect: DriveEffect, tick: number): boolean {
  const on = effect === 'toggle' ? !state.on : effect === 'reverse' ? state.on : effect === 'start';
  if (on === state.on && effect !== 'reverse') return false;
  state.on = on;
  if (effect === 'reverse') state.sign = state.sign === 1 ? -1 : 1;
  state.changedAt = tick;
  return true;
}
