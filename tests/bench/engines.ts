import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CAMPAIGN, loadCampaign } from '../support/campaign.ts';
import { topple } from '../support/cli.ts';
import { exported } from '../support/engines.ts';
import { putProject } from '../support/files.ts';
import { megabytes, millisecondsFor, printTable, printVerdict } from './report.ts';

const FORMATS = ['baked', 'godot', 'rube', 'tiled'];

function sizesOf(folder: string): [images: number, rest: number] {
  const sizes: [number, number] = [0, 0];
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const stats = statSync(join(folder, name));
    if (stats.isFile()) sizes[name.startsWith('sprites') ? 0 : 1] += stats.size;
  }
  return sizes;
}

export async function run() {
  const verifying = await millisecondsFor(() => topple(['verify', CAMPAIGN]));
  const rows: (string | number)[][] = [['', 'Seconds', 'Against verifying', 'Sprites, MB', 'The rest, MB']];
  let slowest = 0;
  for (const format of FORMATS) {
    let out = '';
    const time = await millisecondsFor(() => (out = exported(format, CAMPAIGN)));
    slowest = Math.max(slowest, time / verifying);
    rows.push([
      format,
      (time / 1000).toFixed(1),
      (time / verifying).toFixed(2),
      ...sizesOf(out).map(megabytes),
    ]);
  }
  printTable(`Exporting the campaign, which takes ${(verifying / 1000).toFixed(1)} s to verify`, rows);
  printVerdict(`at most 2× the time of verifying (${slowest.toFixed(2)}×)`, slowest <= 2);

  const levels = (await loadCampaign()).flatMap((episode) => episode.levels).slice(0, 10);
  const [few, many] = [10, 50].map((count) => {
    const copies = Array.from({ length: count }, (_, at) => [`l${at}`, levels[at % levels.length]!] as const);
    return sizesOf(exported('baked', putProject(Object.fromEntries(copies))));
  });
  printTable('A baked export of the same art in more levels', [
    ['', 'Sprites, MB', 'The rest, MB'],
    ['10 levels', ...few!.map(megabytes)],
    ['50 levels', ...many!.map(megabytes)],
  ]);
  printVerdict('the sprites do not grow with the levels', many![0] === few![0]);
}
