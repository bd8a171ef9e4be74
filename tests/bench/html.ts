import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CAMPAIGN } from '../support/campaign.ts';
import { toppleJson } from '../support/cli.ts';
import { ROOT, scratchFolder } from '../support/files.ts';
import { printTable, printVerdict } from './report.ts';

const TARGET_BYTES = 5_000_000;

export function run() {
  const { json, stderr } = toppleJson(
    'export',
    CAMPAIGN,
    '--format',
    'html',
    '--out',
    join(scratchFolder(), 'game'),
  );
  if (!json.ok) throw new Error(`The campaign did not export.\n${stderr}`);
  const page = readFileSync(json.files[0]);
  const player = statSync(join(ROOT, 'out/player/player.js')).size;
  const parts = {
    'The player, with the engine and the font': player,
    [`${json.levels.length} levels, and the page`]: page.length - player,
    'The file': page.length,
    'The file, gzipped': gzipSync(page).length,
  };
  printTable('The campaign as one HTML file', [
    ['', 'MB'],
    ...Object.entries(parts).map(([part, bytes]) => [part, (bytes / 1e6).toFixed(2)]),
  ]);
  printVerdict('under 5 MB', page.length < TARGET_BYTES);
}
