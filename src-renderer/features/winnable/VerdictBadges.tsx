import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { difficultyOf, isWithinNoise } from '../../../src-shared/analysis/difficulty.ts';
import { currentLevel, useWorkspace } from '../../editor/documents/workspace.ts';
import { Badge, CHECKING, PROOF_BADGES, useHealth } from '../health/index.ts';
import { useVerdict, type ShownVerdict } from './use-verdict.ts';

/** Such as "Winnable · 7.9 → 5.2". */
export function verdictText({
  figures,
  before,
  isPending,
}: Pick<ShownVerdict, 'figures' | 'before' | 'isPending'>): string {
  const { text } = PROOF_BADGES.valid;
  const from = before ? `${difficultyOf(before).toFixed(1)} → ` : '';
  if (!figures) return isPending ? `${text} · ${from}…` : text;
  const noise = before && isWithinNoise(before, figures) ? ', within the noise' : '';
  return `${text} · ${from}${difficultyOf(figures).toFixed(1)}${noise}`;
}

/** Whether the open level can be won. Where its own proof says less than the live verdict, and will stay so, both are shown. */
export function VerdictBadges(): ReactElement {
  const status = useHealth(({ proof }) => proof);
  const isReviewed = useHealth(({ level }) => level) === useWorkspace(currentLevel);
  const live = useVerdict();
  const stored = <Badge {...(status === null ? CHECKING : PROOF_BADGES[status])} />;
  if (!live) return stored;
  const { verdict, isPending, isKeptOnSave } = live;
  if (verdict?.result === 'not_found') return <Badge text="No win found yet" tone="warning" icon={SearchX} />;
  const isWon = verdict ? verdict.result === 'won' : status === 'valid' && (isReviewed || !isPending);
  if (!isWon) return isPending || !isReviewed ? <Badge {...CHECKING} /> : stored;
  const lags = isReviewed && status !== null && status !== 'valid' && !isKeptOnSave;
  return (
    <>
      {lags && stored}
      <Badge {...PROOF_BADGES.valid} text={verdictText(live)} />
    </>
  );
}
