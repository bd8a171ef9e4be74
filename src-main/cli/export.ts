import { Option } from 'commander';
import { EXPORT_FORMATS, type ExportFormat } from '../../src-shared/api/exchange.ts';
import { exportProject } from '../exchange/export.ts';
import { Project } from '../project/project.ts';
import { withWorkers } from '../workers/thread-pool.ts';
import { EXIT, warn, type CommandDefinition } from './command.ts';
import { gateReport } from './gate-report.ts';
import { showProgress } from './progress.ts';

export const exportCommand: CommandDefinition = (program, finish) => {
  program
    .command('export')
    .description('verify a project and write it as a pack, a game or Tiled maps')
    .argument('<dir>')
    .requiredOption('--out <path>', 'the folder or file to write')
    .addOption(new Option('--format <format>').choices(EXPORT_FORMATS).default('pack'))
    .option('--force', 'write it even when levels fail')
    .action(
      async (
        dir: string,
        { out, format, force = false }: { out: string; format: ExportFormat; force?: boolean },
      ) => {
        const project = await Project.open(dir);
        const { report, gated } = await withWorkers(undefined, (pool) =>
          exportProject(project, { destination: out, format, force }, { pool, onProgress: showProgress }),
        );
        const { written, destination, files, warnings } = report;
        warn(warnings);
        const gate = gateReport(gated);
        finish({
          exit: written ? EXIT.done : gate.exit,
          json: { ...gate.json, ok: written, files, warnings },
          lines: [
            ...gate.lines,
            written
              ? `Wrote ${files.length === 1 ? files[0] : destination}`
              : 'Nothing was written. Mend those levels, or give --force.',
          ],
        });
      },
    );
};
