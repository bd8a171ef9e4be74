import type { ReactElement } from 'react';
import { displacesDesigner } from '../../../src-shared/analysis/solve.ts';
import { typedStars, type MeasuredWin } from '../../../src-shared/analysis/stars.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { nounsOf } from '../../../src-shared/model/nouns.ts';
import { describeInputs } from '../../../src-shared/model/orders.ts';
import type { Level } from '../../../src-shared/model/scene.ts';
import { StarScores } from '../../editor/controls/StarRow.tsx';
import { Button } from '../../ui/Button.tsx';
import { WatchButton } from '../play/index.ts';
import { Measured } from './Difficulty.tsx';
import { keepLiveWin } from './keep-live-win.ts';
import type { ShownVerdict } from './use-verdict.ts';

/** The win that the live verdict has found, for a level whose own proof does not hold. */
export function LiveWin({
  level,
  win,
  live,
}: {
  level: Level;
  win: MeasuredWin;
  live: ShownVerdict;
}): ReactElement {
  const { proof, stars } = win;
  const { figures, before, isPending, isKeptOnSave } = live;
  const displaces = displacesDesigner(level, win);
  const fate = displaces
    ? 'Your own proof no longer wins, and is kept until you replace it.'
    : isKeptOnSave
      ? 'Saving keeps this proof.'
      : 'The level’s file does not have this proof yet.';
  const shown = figures ?? (isPending ? before : undefined);
  return (
    <>
      <p className="help">
        {proof.by === 'bot' ? 'The bot wins' : 'Your proof still wins'} with {describeInputs(proof, level)},
        for {formatScore(proof.score)} points. {fate}
      </p>
      {!typedStars(level.scene) && <StarScores stars={stars} />}
      {shown && (
        <div className="stack" data-stale={!figures}>
          <Measured figures={shown} nouns={nounsOf(level)} />
        </div>
      )}
      {!figures && isPending && <p className="help">Measuring how hard it is{shown && ' now'}…</p>}
      {!isKeptOnSave && (
        <Button onClick={keepLiveWin}>{displaces ? 'Replace my proof' : 'Keep this proof'}</Button>
      )}
      <WatchButton shots={proof.shots} orders={proof.orders}>
        Watch the win
      </WatchButton>
    </>
  );
}
