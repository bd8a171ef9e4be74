import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CAMPAIGN, TEASPOON_BRIGADE } from '../support/campaign.ts';
import { toppleJson } from '../support/cli.ts';
import { ROOT, scratchFolder } from '../support/files.ts';
import { printTable, printVerdict } from './report.ts';

const TARGET_BYTES = 5_000_000;

function pageOf(project: string) {
  const out = join(scratchFolder(), 'game');
  const { json, stderr } = toppleJson('export', project, '--format', 'html', '--out', out);
  if (!json.ok) throw new Error(`${project} did not export.\n${stderr}`);
  return readFileSync(json.files[0]);
}

export function run() {
  const pages = [CAMPAIGN, TEASPOON_BRIGADE].map(pageOf);
  const player = statSync(join(ROOT, 'out/player/player.js')).size;
  const parts: Record<string, (page: Buffer) => number> = {
    'The player, with the engine and the font': () => player,
    'Levels, art, sound and the page': (page) => page.length - player,
    'The file': (page) => page.length,
    'The file, gzipped': (page) => gzipSync(page).length,
  };
  printTable('A bundled game as one HTML file, in MB', [
    ['', 'The campaign', 'Teaspoon Brigade'],
    ...Object.entries(parts).map(([part, bytesOf]) => [
      part,
      ...pages.map((page) => (bytesOf(page) / 1e6).toFixed(2)),
    ]),
  ]);
  printVerdict(
    'each under 5 MB',
    pages.every((page) => page.length < TARGET_BYTES),
  );
}
