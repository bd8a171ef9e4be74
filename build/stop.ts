/** Exits with a one-line error and no stack trace. */
export function stop(message: string): never {
  console.error(message);
  process.exit(1);
}
