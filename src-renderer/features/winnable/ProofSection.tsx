import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeFault, figureFaults } from '../../../src-shared/analysis/figure-faults.ts';
import { idleDetail } from '../../../src-shared/analysis/idle-text.ts';
import { starsRise, typedStars } from '../../../src-shared/analysis/stars.ts';
import { formatScore } from '../../../src-shared/model/format-score.ts';
import { describeInputs } from '../../../src-shared/model/orders.ts';
import type { Level, Stars } from '../../../src-shared/model/scene.ts';
import { useShownFinding } from '../../editor/background/task.ts';
import { CommandButton } from '../../editor/commands/CommandButton.tsx';
import { StarScores } from '../../editor/controls/StarRow.tsx';
import { currentCastFault } from '../../editor/documents/level-cast.ts';
import { useWorkspace } from '../../editor/documents/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Section } from '../../ui/Section.tsx';
import { Badge, CHECKING, NOT_CHECKED, PROOF_BADGES, useHealth } from '../health/index.ts';
import { WatchIdleButton } from '../play/index.ts';
import { Difficulty } from './Difficulty.tsx';
import { freshnessFor } from './live.ts';
import { LiveWin } from './LiveWin.tsx';
import { measureStarsAgain, typeStars } from './typed-stars.ts';
import { useVerdict } from './use-verdict.ts';

const MOST_POINTS = 1_000_000_000;

function StarFields({ stars }: { stars: Stars }): ReactElement {
  const field = (label: string, short: string, index: 1 | 2): ReactElement => (
    <NumberField
      label={label}
      short={short}
      value={stars[index]}
      min={0}
      max={MOST_POINTS}
      step={100}
      onChange={(score) => typeStars(stars.with(index, Math.round(score)) as Stars, label)}
    />
  );
  return (
    <>
      <div className="field-grid">
        {field('Score for two stars', '2 stars', 1)}
        {field('Score for three stars', '3 stars', 2)}
      </div>
      <p className="help">Any win earns one star. Typed stars stay when the level is proved again.</p>
    </>
  );
}

export function ProofSection({ level }: { level: Level }): ReactElement {
  const { scene } = level;
  const { proof, stars } = scene;
  const { proof: status, idle, win, level: reviewed } = useHealth();
  const typed = typedStars(scene);
  const unknown = useWorkspace(currentCastFault) === null ? CHECKING : NOT_CHECKED;
  const note = <Badge {...(status === null ? unknown : PROOF_BADGES[status])} />;
  const replay = proof && status === 'valid' ? win : null;
  const shown = replay ?? proof;
  const complaints = replay
    ? figureFaults(level, replay).map(describeFault)
    : typed && !starsRise(typed)
      ? ['Three stars must ask for more than two.']
      : [];
  // While the Winnable card shows this proof, the section shows only what the card lacks.
  const finding = useShownFinding();
  const onCard = finding?.kind === 'won' && finding.kept;
  const live = useVerdict();
  const liveWin = live?.verdict?.result === 'won' && live.verdict.win;
  if (liveWin && finding?.kind !== 'won' && (status === 'failed' || freshnessFor(level) !== 'current')) {
    return (
      <Section title="Proof and stars" note={<Badge {...PROOF_BADGES.valid} />}>
        {typed && <StarFields stars={typed} />}
        <LiveWin level={level} win={liveWin} live={live} />
      </Section>
    );
  }
  return (
    <Section title="Proof and stars" note={note}>
      {idle?.outcome ? (
        <>
          <p className="help">{idleDetail(idle, reviewed!)}</p>
          <WatchIdleButton idle={idle} look="plain" />
        </>
      ) : onCard ? null : shown ? (
        <p className="help">
          {proof!.by === 'bot' ? 'The bot' : 'You'} won with {describeInputs(shown, level)}, for{' '}
          {formatScore(shown.score)} points.
          {status === 'stale' && ' The level has changed since, so press Test Winnable again.'}
        </p>
      ) : (
        <p className="help">
          Press Test Winnable, or win in PLAY.{!typed && ' The stars are measured from the wins.'}
        </p>
      )}
      {typed && <StarFields stars={typed} />}
      {!typed && stars && !onCard && (
        <div data-stale={status !== 'valid' && status !== null}>
          <StarScores stars={stars} />
        </div>
      )}
      {!onCard &&
        complaints.map((complaint) => (
          <p key={complaint} className="complaint">
            {complaint}
          </p>
        ))}
      {stars && (
        <Button icon={Star} onClick={() => (typed ? void measureStarsAgain() : typeStars(stars))}>
          {typed ? 'Use measured stars' : 'Type stars'}
        </Button>
      )}
      {status === 'valid' && !onCard && <Difficulty />}
      {proof && !idle?.outcome && !onCard && <CommandButton id="watchProof">Watch the proof</CommandButton>}
    </Section>
  );
}
