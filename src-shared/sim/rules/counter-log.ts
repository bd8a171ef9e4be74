import { clamp } from '../../math/scalar.ts';
import type { Blueprint } from '../blueprint.ts';
import type { RunEvent } from '../events.ts';
import { counterSpans, type CounterSpan } from './limits.ts';

/** Enough for a count across every value that a rule can test. Counters that go round at odd rates could make more. */
const MOST_STATES = 2_100_000;

/**
 * Tells counting that may lead somewhere from counting that only grows or goes round. The counters are taken together, so
 * that seconds which go round while minutes go up are still new.
 */
export class CounterLog {
  /** The last tick at which the counters had values that they had never had, or the tick at which the log began. */
  lastNew: number;
  /** The most ticks that they have taken to come back to the same values. */
  longestRound = 0;

  private readonly spans: CounterSpan[];
  private readonly values: number[];
  private readonly lastSeen = new Map<string, number>();

  constructor(
    private readonly blueprint: Blueprint,
    tick = 0,
    values: number[] = [],
  ) {
    this.spans = counterSpans(blueprint);
    this.values = this.spans.map(({ least, most }, counter) => clamp(values[counter] ?? 0, least, most));
    this.lastSeen.set(this.values.join(), tick);
    this.lastNew = tick;
  }

  /** False if no rule that changes the run tests a counter. */
  get matters(): boolean {
    return this.spans.some(({ least, most }) => least < most);
  }

  add(events: RunEvent[]): void {
    for (const event of events) {
      if (event.type !== 'counter_changed') continue;
      const counter = this.blueprint.counters.indexOf(event.counter);
      const { least, most } = this.spans[counter]!;
      const value = clamp(event.value, least, most);
      if (value === this.values[counter]) continue;
      this.values[counter] = value;
      this.note(this.values.join(), event.tick);
    }
  }

  private note(state: string, tick: number): void {
    const seen = this.lastSeen.get(state);
    if (seen !== undefined) this.longestRound = Math.max(this.longestRound, tick - seen);
    else if (this.lastSeen.size < MOST_STATES) this.lastNew = tick;
    else return;
    this.lastSeen.set(state, tick);
  }
}
