import type { IdleEnding } from '../../../src-shared/analysis/idle.ts';
import { toTicks } from '../../../src-shared/sim/constants.ts';
import { usePlay } from '../../editor/play-state.ts';
import { startPlay, withSession } from './play.ts';

/** Seconds to show at normal speed before the ending. The game spends up to four of them waiting for bodies to rest. */
const LEAD_IN = 10;

/** Milliseconds of skipping ahead between two frames. */
const SLICE_MS = 30;

/** Starts PLAY with no shot. A long wait for the ending is fast-forwarded, and can still be rewound. */
export async function watchIdle({ outcome, seconds }: IdleEnding): Promise<void> {
  await startPlay();
  const { session } = usePlay.getState();
  const from = outcome === null ? 0 : toTicks(seconds - LEAD_IN);
  const isHurrying = (): boolean => {
    const play = usePlay.getState();
    return (
      play.session === session && play.mode === 'play' && !session!.playedByHand && session!.run.tick < from
    );
  };
  while (isHurrying()) {
    withSession((playing) => {
      const until = performance.now() + SLICE_MS;
      while (playing.run.tick < from && performance.now() < until) playing.recording.step();
      playing.seek(playing.run.tick);
    });
    await new Promise((resolve) => setTimeout(resolve));
  }
}
