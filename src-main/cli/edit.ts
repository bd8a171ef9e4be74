import { startBrowserHost } from '../browser/server.ts';
import { startLog } from '../session/log.ts';
import { findOpenTarget } from '../session/open-target.ts';
import { EXIT, warn, type CommandDefinition } from './command.ts';
import { wholeNumber } from './options.ts';

async function openInBrowser(address: string): Promise<void> {
  const failed = (): void => warn(['No browser could be started. Open the address yourself.']);
  const { default: open } = await import('open');
  await open(address).then((browser) => browser.on('error', failed), failed);
}

export const editCommand: CommandDefinition = (program, finish) => {
  program
    .command('edit')
    .description('serve the editor to a browser on this computer')
    .argument('[dir]', 'a project, or a level or prop in one (default: the last project, or the sample)')
    .option(
      '--port <n>',
      'the port (default: the last one used, or else any free one)',
      wholeNumber(0, 65535),
    )
    .option('--no-open', 'print the address without opening it')
    .action(async (dir: string | undefined, { port, open }: { port?: number; open: boolean }) => {
      startLog();
      const { address } = await startBrowserHost(dir === undefined ? null : await findOpenTarget(dir), port);
      finish({ exit: EXIT.done, json: { ok: true, address }, lines: [address] });
      process.stderr.write('Topple is running at that address. Press Ctrl+C here to stop it.\n');
      if (open) await openInBrowser(address);
    });
};
