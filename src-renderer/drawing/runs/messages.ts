import type { RunEvent } from '../../../src-shared/sim/events.ts';

export interface ShownMessage {
  /** The same from one firing of its rule to the next, so that a count changes in place. */
  key: string;
  text: string;
}

/** More would cover the level. The oldest gives way. */
const MOST_SHOWN = 3;

/** The rules' messages that are on screen. They age in real time, so that one can be read while the game is hurried. */
export class Messages {
  private showing: (ShownMessage & { rule: string; secondsLeft: number })[] = [];
  /** How many messages the rule that fired last has shown so far. */
  private shownByFiring = 0;

  get shown(): ShownMessage[] {
    return this.showing.map(({ key, text }) => ({ key, text }));
  }

  note(event: RunEvent): void {
    if (event.type === 'rule_fired') {
      this.showing = this.showing.filter(({ rule }) => rule !== event.id);
      this.shownByFiring = 0;
    }
    if (event.type !== 'message' || event.seconds === 0) return;
    const { id, text, seconds } = event;
    const key = `${this.shownByFiring++} ${id}`;
    this.showing = [...this.showing, { key, text, rule: id, secondsLeft: seconds }].slice(-MOST_SHOWN);
  }

  advance(realSeconds: number): void {
    this.showing = this.showing.filter((message) => (message.secondsLeft -= realSeconds) > 0);
  }

  clear(): void {
    this.showing = [];
  }
}
