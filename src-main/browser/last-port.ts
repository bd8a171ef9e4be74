import { join } from 'node:path';
import { dataFolder } from '../app-paths.ts';
import { readJsonOrNull, writeAtomically } from '../files/bytes.ts';

const portFile = (): string => join(dataFolder(), 'browser-port.json');

/** The port of the previous launch, or 0 if unknown. Reusing it lets a tab that is still open reconnect. */
export async function lastPort(): Promise<number> {
  const port = await readJsonOrNull(portFile());
  return Number.isInteger(port) ? (port as number) : 0;
}

export async function rememberPort(port: number): Promise<void> {
  await writeAtomically(portFile(), String(port)).catch(() => {});
}
