/** Ends a script with one line and no stack. */
export function stop(message: string): never {
  console.error(message);
  process.exit(1);
}
