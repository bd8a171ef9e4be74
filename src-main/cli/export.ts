import { Option } from 'commander';
import {
  EXPORT_FORMATS,
  IMAGE_STORAGES,
  type ExportFormat,
  type ExportReport,
  type ImageStorage,
  type KeptCopy,
} from '../../src-shared/api/exchange.ts';
import { TUNING_FILE } from '../../src-shared/model/file-names.ts';
import { exportProject } from '../exchange/export.ts';
import { deadLinkWarnings } from '../project/folder-checks.ts';
import { Project } from '../project/project.ts';
import { withWorkers } from '../workers/thread-pool.ts';
import { EXIT, warn, type CommandDefinition } from './command.ts';
import { gateReport } from './gate-report.ts';
import { showProgress } from './progress.ts';

interface Options {
  out: string;
  format: ExportFormat;
  images?: ImageStorage;
  playtest?: boolean;
  sprites?: boolean;
  force?: boolean;
}

const WHY_KEPT: Record<KeptCopy['state'], string> = {
  changed: 'had been changed since the last export',
  added: 'had been added since the last export',
  unknown: 'may have been changed, since there is no record of the export that wrote it',
};

function closingLines({ written, files, destination }: ExportReport, leftOut: string[]): string[] {
  if (!written) return ['Nothing was written. Mend those levels, or give --force.'];
  return [
    ...leftOut.map((file) => `Left out ${file}, which cannot be read.`),
    `Wrote ${files.length === 1 ? files[0] : destination}`,
  ];
}

export const exportCommand: CommandDefinition = (program, finish) => {
  program
    .command('export')
    .description(
      'verify a project and write it as a pack, as a game, or for Godot, Box2D, Tiled or another engine',
    )
    .argument('<dir>')
    .requiredOption('--out <path>', 'the folder or file to write')
    .addOption(new Option('--format <format>').choices(EXPORT_FORMATS).default('pack'))
    .addOption(
      new Option(
        '--images <where>',
        "for a pack or a zip: a prop's image in each level that uses it (inline, the default), or once, as a file",
      ).choices(IMAGE_STORAGES),
    )
    .option('--sprites', 'for a pack or a zip: add a picture of everything, for a game that draws it')
    .option('--playtest', 'for html: open every level, and let players save their attempts and comments')
    .option('--force', 'write it even when levels fail')
    .action(async (dir: string, { out, format, images, playtest, sprites, force = false }: Options) => {
      const project = await Project.open(dir);
      warn(await deadLinkWarnings(project.root, TUNING_FILE));
      const { report, gated } = await withWorkers(undefined, (pool) =>
        exportProject(
          project,
          { destination: out, format, images, playtest, sprites, force },
          { pool, onProgress: showProgress },
        ),
      );
      const { written, files, warnings, copies } = report;
      const gate = gateReport(gated);
      warn([
        ...warnings,
        ...copies.map(({ file, state, copy }) => `${file} ${WHY_KEPT[state]}. A copy is in ${copy}`),
      ]);
      const leftOut = written
        ? report.levels.filter(({ exported }) => !exported).map(({ file }) => file)
        : [];
      finish({
        exit: written ? EXIT.done : gate.exit,
        json: { ...gate.json, ok: written, files, warnings, copies, left_out: leftOut },
        lines: [...gate.lines, ...closingLines(report, leftOut)],
      });
    });
};
