import { recogniseFormat } from '../documents/recognise.ts';
import { loadDocument, saveDocument } from '../documents/store.ts';
import { canonicalText } from '../documents/write.ts';
import { EXIT, warn, type CommandDefinition } from './command.ts';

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
      if (out === undefined) {
        finish({ exit: EXIT.done, json: JSON.parse(text) as object, lines: [text.trimEnd()] });
        return;
      }
      await saveDocument(format, out, value, null);
      finish({
        exit: EXIT.done,
        json: { ok: true, file: out, version: format.history.current, migrated_from: migratedFrom },
        lines: [`Wrote ${out} in version ${format.history.current}.`],
      });
    });
};
