import { recogniseFormat } from '../documents/recognise.ts';
import { loadDocument } from '../documents/store.ts';
import { canonicalText } from '../documents/write.ts';
import { EXIT, warn, type CommandDefinition } from './command.ts';
import { writeOut } from './write-out.ts';

export const migrateCommand: CommandDefinition = (program, finish) => {
  program
    .command('migrate')
    .description('print a file in its current version and canonical form')
    .argument('<file>')
    .option('--out <file>', 'write it there instead')
    .action(async (file: string, { out }: { out?: string }) => {
      const format = await recogniseFormat(file);
      const { value, warnings, migratedFrom } = await loadDocument(format, file);
      warn(warnings);
      const text = canonicalText(format, value);
      const written = JSON.parse(text) as { version?: string };
      if (out === undefined) {
        finish({ exit: EXIT.done, json: written, lines: [text.trimEnd()] });
        return;
      }
      await writeOut({ format, document: value, source: file, revision: null }, out);
      const { version = format.history.current } = written;
      finish({
        exit: EXIT.done,
        json: { ok: true, file: out, version, migrated_from: migratedFrom },
        lines: [`Wrote ${out} in version ${version}.`],
      });
    });
};
