import { InvalidArgumentError } from 'commander';
import { basename, dirname } from 'node:path';
import { verifyLevel } from '../../src-shared/analysis/gate.ts';
import type { Work } from '../../src-shared/analysis/pool.ts';
import { MANIFEST_FILE } from '../../src-shared/model/file-names.ts';
import { publishedEntries } from '../../src-shared/model/manifest.ts';
import { kindOf } from '../files/paths.ts';
import { folderWarnings } from '../project/folder-checks.ts';
import { gateLevel, gateLevels, type Gate, type GatedLevel } from '../project/gate-project.ts';
import { Project } from '../project/project.ts';
import { loadLevelFile } from '../project/resources.ts';
import { withWorkers } from '../workers/thread-pool.ts';
import { warn, type CommandDefinition, type Report } from './command.ts';
import { gateReport } from './gate-report.ts';
import { showProgress } from './progress.ts';
import { withZippedPacks } from './zipped-packs.ts';

interface Shard {
  index: number;
  count: number;
}

function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split('/').map(Number) : [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Expected I/N with I from 1 to N, such as 2/4.');
}

const gate: Gate = async (level, work) => ({ level, verdict: await verifyLevel(level, work) });

async function verify(path: string, { index, count }: Shard, work: Work): Promise<GatedLevel[]> {
  const folder = basename(path) === MANIFEST_FILE ? dirname(path) : path;
  if ((await kindOf(folder)) === 'file')
    return index === 1 ? [await gateLevel(path, await loadLevelFile(path), gate, work)] : [];
  const project = await Project.open(folder);
  const { value: manifest, warnings } = await project.manifest();
  warn([...warnings, ...(await folderWarnings(project.root, manifest))]);
  return gateLevels(
    project,
    publishedEntries(manifest).filter((_, at) => at % count === index - 1),
    gate,
    work,
  );
}

function reportOf(gated: GatedLevel[]): Report {
  const report = gateReport(gated);
  const passed = gated.filter(({ verdict }) => verdict.failures.length === 0).length;
  return { ...report, lines: [...report.lines, `${passed} of ${gated.length} levels pass.`] };
}

export const verifyCommand: CommandDefinition = (program, finish) => {
  program
    .command('verify')
    .description('check that each level is at rest and waits for a shot, and that its proof and stars hold')
    .argument('<dir|zip|scene>', 'a project, a pack, a zipped pack or one scene')
    .option('--shard <i/n>', 'check only every nth level, from the ith', parseShard)
    .action(async (path: string, { shard = { index: 1, count: 1 } }: { shard?: Shard }) => {
      const report = await withZippedPacks(async (unzipped) => {
        const found = await unzipped(path);
        return reportOf(
          await withWorkers(undefined, (pool) => verify(found, shard, { pool, onProgress: showProgress })),
        );
      });
      finish(report);
    });
};
