/**
 * A symmetric, positive definite matrix that stores each row only from its first entry to the diagonal. For a chain or
 * a tree of unknowns in a good order, solving it takes time in proportion to their number.
 */
export class SkylineMatrix {
  private readonly entries: Float64Array;
  /** For each row, where its column 0 would lie among the entries. */
  private readonly origins: number[] = [];

  /** `firsts` has each row's first column that may be other than zero. */
  constructor(private readonly firsts: number[]) {
    let size = 0;
    for (const [row, first] of firsts.entries()) {
      this.origins.push(size - first);
      size += row - first + 1;
    }
    this.entries = new Float64Array(size);
  }

  /** Makes it `diagonal` times the identity. */
  reset(diagonal: number): void {
    this.entries.fill(0);
    this.origins.forEach((origin, row) => (this.entries[origin + row] = diagonal));
  }

  /** Adds a multiple of three values to a row, from `column` on. Entries above the diagonal are implied, and ignored. */
  addThree(row: number, column: number, factor: number, first: number, second: number, third: number): void {
    const at = this.origins[row]! + column;
    this.entries[at]! += factor * first;
    if (column + 1 <= row) this.entries[at + 1]! += factor * second;
    if (column + 2 <= row) this.entries[at + 2]! += factor * third;
  }

  /** Replaces `values` with the solution, by Cholesky's method. That also overwrites the matrix. */
  solve(values: Float64Array): void {
    const { entries, origins, firsts } = this;
    for (let i = 0; i < firsts.length; i++) {
      const row = origins[i]!;
      const first = firsts[i]!;
      for (let j = first; j <= i; j++) {
        const other = origins[j]!;
        let sum = entries[row + j]!;
        for (let k = Math.max(first, firsts[j]!); k < j; k++) sum -= entries[row + k]! * entries[other + k]!;
        entries[row + j] = j < i ? sum / entries[other + j]! : Math.sqrt(Math.max(sum, Number.EPSILON));
      }
      for (let k = first; k < i; k++) values[i]! -= entries[row + k]! * values[k]!;
      values[i]! /= entries[row + i]!;
    }
    for (let i = firsts.length - 1; i >= 0; i--) {
      const row = origins[i]!;
      values[i]! /= entries[row + i]!;
      for (let k = firsts[i]!; k < i; k++) values[k]! -= entries[row + k]! * values[i]!;
    }
  }
}
