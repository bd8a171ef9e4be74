import type { RunEvent } from '../../../src-shared/sim/events.ts';

/** Seconds for which a rule that has fired stays lit. */
const LIT_SECONDS = 1.4;

/** Tracks which rules have fired, and which just did. Rules are identified by their index in the level's list. */
export class RuleLights {
  private readonly firstFired = new Map<number, number>();
  private readonly ages = new Map<number, number>();

  note(event: RunEvent): void {
    if (event.type !== 'rule_fired') return;
    this.ages.set(event.rule, 0);
    if (!this.firstFired.has(event.rule)) this.firstFired.set(event.rule, event.tick);
  }

  advance(seconds: number): void {
    for (const [rule, age] of this.ages) {
      if (age + seconds < LIT_SECONDS) this.ages.set(rule, age + seconds);
      else this.ages.delete(rule);
    }
  }

  dim(): void {
    this.ages.clear();
  }

  cutAfter(tick: number): void {
    for (const [rule, first] of this.firstFired) if (first > tick) this.firstFired.delete(rule);
  }

  firedBy(tick: number): number[] {
    return [...this.firstFired].filter(([, first]) => first <= tick).map(([rule]) => rule);
  }

  /** Each glow fades from 1 to 0. */
  lit(): { rule: number; glow: number }[] {
    return [...this.ages].map(([rule, age]) => ({ rule, glow: Math.min(1, 2 * (1 - age / LIT_SECONDS)) }));
  }
}
