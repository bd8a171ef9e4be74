/**
 * A symmetric, positive definite matrix that stores each row only from its first entry to the diagonal. For a chain or
 * a tree of unknowns in a good order, solving it takes time in proportion to their number.
 */
export class SkylineMatrix {
  private readonly rows: Float64Array[];

  /** It starts as `diagonal` times the identity. `firsts` has each row's first column that may be other than zero. */
  constructor(
    private readonly firsts: number[],
    diagonal: number,
  ) {
    const sizes = firsts.map((first, row) => row - first + 1);
    const all = new Float64Array(sizes.reduce((sum, size) => sum + size, 0));
    let at = 0;
    this.rows = sizes.map((size) => all.subarray(at, (at += size)));
    for (const row of this.rows) row[row.length - 1] = diagonal;
  }

  /** Entries above the diagonal are implied, and so are ignored. */
  add(row: number, column: number, value: number): void {
    if (column <= row) this.rows[row]![column - this.firsts[row]!]! += value;
  }

  /** Replaces `values` with the solution, by Cholesky's method. That also overwrites the matrix. */
  solve(values: Float64Array): void {
    const { rows, firsts } = this;
    for (let i = 0; i < rows.length; i++) {
      const [row, first] = [rows[i]!, firsts[i]!];
      for (let j = first; j <= i; j++) {
        const [other, otherFirst] = [rows[j]!, firsts[j]!];
        let sum = row[j - first]!;
        for (let k = Math.max(first, otherFirst); k < j; k++) sum -= row[k - first]! * other[k - otherFirst]!;
        row[j - first] = j < i ? sum / other[j - otherFirst]! : Math.sqrt(Math.max(sum, Number.EPSILON));
      }
      for (let k = first; k < i; k++) values[i]! -= row[k - first]! * values[k]!;
      values[i]! /= row[i - first]!;
    }
    for (let i = rows.length - 1; i >= 0; i--) {
      const [row, first] = [rows[i]!, firsts[i]!];
      values[i]! /= row[i - first]!;
      for (let k = first; k < i; k++) values[k]! -= row[k - first]! * values[i]!;
    }
  }
}
