import { create } from 'zustand';
import type { Level } from '../../../src-shared/model/scene.ts';
import { follow } from '../../editor/background/follow.ts';
import { levelsOf, useWorkspace } from '../../editor/documents/workspace.ts';
import { quietMsFor } from './health.ts';
import { loadVersion, versionOf, type LevelVersion } from './level-versions.ts';

interface Read {
  version: LevelVersion;
  /** Null where the level could not be read. */
  level: Level | null;
}

/** The content of every level of the pack, open or not, by file. */
export const usePackLevels = create<ReadonlyMap<string, Read>>(() => new Map());

/** Milliseconds of reading between two updates of the store, each of which draws whole tables again. */
const BATCH_MS = 250;

/** Undefined until the level's present version has been read. */
export function packLevel(
  file: string,
  workspace = useWorkspace.getState(),
  read = usePackLevels.getState(),
): Level | undefined {
  const last = read.get(file);
  return (last && last.version === versionOf(file, workspace) && last.level) || undefined;
}

function* unread(): Generator<{ file: string; version: LevelVersion }, undefined> {
  const { project } = useWorkspace.getState();
  for (const { file } of project ? levelsOf(project) : []) {
    const version = versionOf(file);
    if (version && usePackLevels.getState().get(file)?.version !== version) yield { file, version };
  }
}

export function isPackRead(): boolean {
  return unread().next().done === true;
}

async function readBatch(signal: AbortSignal): Promise<void> {
  const [batch, until] = [new Map<string, Read>(), performance.now() + BATCH_MS];
  for (const { file, version } of unread()) {
    const level = await loadVersion(version, signal).catch(() => null);
    signal.throwIfAborted();
    batch.set(file, { version, level });
    if (performance.now() > until) break;
  }
  usePackLevels.setState((read) => new Map([...read, ...batch]), true);
}

/** Resolves once every level that can be read has been. */
export async function readPack(signal: AbortSignal): Promise<void> {
  while (!isPackRead()) await readBatch(signal);
}

/** Reads each level again when it changes. */
export function keepPackRead(): () => void {
  return follow({
    stores: [useWorkspace, usePackLevels],
    subject: () => unread().next().value?.version,
    quietMs: (version) => ('scene' in version ? quietMsFor(version) / 10 : 0),
    work: (_version, signal) => readBatch(signal),
  });
}
