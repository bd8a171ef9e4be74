let last: Promise<unknown> = Promise.resolve();

/** Writes, and looks at the disk, run one after another: each needs the revisions that the one before it left. */
export function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = last.then(task);
  last = result.catch(() => {});
  return result;
}
