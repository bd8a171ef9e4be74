import { create } from 'zustand';
import type { Mark } from '../../drawing/runs/marks.ts';
import type { PlaySession } from '../../drawing/runs/session.ts';

/** Ticks between updates. Faster numbers are unreadable, and the panels need not render on each frame. */
const TICKS_APART = 6;

interface Clock {
  tick: number;
  /** The farthest tick that the run has reached. */
  end: number;
  marks: Mark[];
}

const STOPPED: Clock = { tick: 0, end: 0, marks: [] };

/** The run's time, for the panels that show it. */
export const useClock = create<Clock>(() => STOPPED);

export function publishClock(session: PlaySession | null, exactly: boolean): void {
  if (!session) return useClock.setState(STOPPED);
  const { run, recording, marks } = session;
  if (exactly || Math.abs(run.tick - useClock.getState().tick) >= TICKS_APART)
    useClock.setState({ tick: run.tick, end: recording.end, marks });
}
