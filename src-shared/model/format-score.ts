/** Such as 28,800, whatever the machine's locale. */
export function formatScore(score: number): string {
  return String(score).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** Set apart by slashes, since each may have a comma of its own. */
export function formatScores(scores: readonly number[]): string {
  return scores.map(formatScore).join(' / ');
}
