import { nounsOf } from '../../model/nouns.ts';
import type { Level } from '../../model/scene.ts';
import { difficultyOf } from '../difficulty.ts';
import { describeFault, figureFaults } from '../figure-faults.ts';
import type { Balance, Suggestion } from './balance.ts';

/** What a result amounts to, in whole sentences. */
export function describeBalance(balance: Balance, level: Level): string {
  if (balance.result === 'refused') return balance.reason;
  const { result, before, target } = balance;
  const { one } = nounsOf(level).projectile;
  const [from, to] = [difficultyOf(before).toFixed(1), target?.toFixed(1)];
  if (result === 'already')
    return to
      ? `Its difficulty is ${from}, as near to ${to} as can be measured.`
      : `No win with one ${one} was found, so there is none to remove.`;
  if (result === 'suggested')
    return to
      ? `To take the difficulty from ${from} to ${to}:`
      : `After each of these, no win with one ${one} was found:`;
  const aim = to
    ? `takes the difficulty from ${from} towards ${to}`
    : `removes the win with one ${one} and leaves it winnable`;
  return `No small change was found that ${aim}. Unlock what may be changed, or make a larger change yourself.`;
}

/** What a designer should know before applying a suggestion. */
export function notesOnSuggestion({ level, after }: Suggestion, target: number | null): string[] {
  const isShort = target !== null && Math.abs(difficultyOf(after) - target) > 1;
  return [
    ...(isShort ? ['It goes only part of the way.'] : []),
    ...figureFaults(level, level.scene.proof!).map(describeFault),
  ];
}
