/** Such as 28,800, whatever the machine's locale. */
export function formatScore(score: number): string {
  return String(score).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** Separated by slashes, since each score may contain a comma. */
export function formatScores(scores: readonly number[]): string {
  return scores.map(formatScore).join(' / ');
}
