import { join } from 'node:path';
import { dataFolder } from '../app-paths.ts';
import { readJsonOrNull, writeAtomically } from '../files/bytes.ts';

const portFile = (): string => join(dataFolder(), 'browser-port.json');

/** A tab can reach only the port that it came from, so a launch tries the port of the one before it. 0 if none is known. */
export async function lastPort(): Promise<number> {
  const port = await readJsonOrNull(portFile());
  return Number.isInteger(port) ? (port as number) : 0;
}

export async function rememberPort(port: number): Promise<void> {
  await writeAtomically(portFile(), String(port)).catch(() => {});
}
