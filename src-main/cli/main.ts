import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { toFailure } from '../failure.ts';
import { analyzeCommand } from './analyze.ts';
import { EXIT, type Report } from './command.ts';
import { balanceCommand } from './balance.ts';
import { diffCommand } from './diff.ts';
import { editCommand } from './edit.ts';
import { exportCommand } from './export.ts';
import { findCommand } from './find.ts';
import { generateCommand } from './generate.ts';
import { importCommand } from './import.ts';
import { optimiseEngineLate } from './late-optimising.ts';
import { mergeCommand } from './merge.ts';
import { migrateCommand } from './migrate.ts';
import { newCommand } from './new.ts';
import { playtestsCommand } from './playtests.ts';
import { clearProgress } from './progress.ts';
import { renderCommand } from './render.ts';
import { replaceCommand } from './replace.ts';
import { runCommand } from './run.ts';
import { settleCommand } from './settle.ts';
import { solveCommand } from './solve.ts';
import { validateCommand } from './validate.ts';
import { verifyCommand } from './verify.ts';

const COMMANDS = [
  newCommand,
  editCommand,
  validateCommand,
  migrateCommand,
  runCommand,
  settleCommand,
  solveCommand,
  analyzeCommand,
  balanceCommand,
  verifyCommand,
  exportCommand,
  importCommand,
  generateCommand,
  findCommand,
  replaceCommand,
  playtestsCommand,
  diffCommand,
  renderCommand,
  mergeCommand,
];

// Read ahead of the parser, so that a usage error is reported as JSON too.
const asJson = process.argv.includes('--json');

function finish({ exit, json, lines }: Report): void {
  clearProgress();
  const text = asJson ? JSON.stringify(json, null, 2) : lines.join('\n');
  if (text) process.stdout.write(`${text}\n`);
  process.exitCode = exit;
}

function fail(error: unknown): void {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  const { message, problems } = toFailure(error);
  clearProgress();
  // The parser has already printed its own errors.
  if (!(error instanceof CommanderError))
    process.stderr.write(`error: ${message.replaceAll('\n', '\nerror: ')}\n`);
  finish({ exit: EXIT.badInput, json: { ok: false, error: message, errors: problems }, lines: [] });
}

// `topple run … | head` closes the pipe early, which is no error.
process.stdout.on('error', () => process.exit());

const program = new Command('topple')
  .description('Build, settle, prove and export 2D physics levels.')
  .version(manifest.version)
  .option('--json', 'print one JSON object on stdout')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Run "topple --help" for usage.')
  .exitOverride();
for (const define of COMMANDS) define(program, finish);
optimiseEngineLate();
await program.parseAsync().catch(fail);
