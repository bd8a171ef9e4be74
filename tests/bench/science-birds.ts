import { hasPublicLevels, LEVEL_SETS, NO_PUBLIC_LEVELS, standing } from '../support/science-birds.ts';
import { printTable } from './report.ts';

export async function run() {
  if (!hasPublicLevels) return console.log(`\nSkipped: ${NO_PUBLIC_LEVELS}`);
  const rows = [];
  for (const [name, set] of Object.entries(LEVEL_SETS)) {
    const { stood, of } = await standing(set);
    rows.push([name, `${stood} of ${of}`]);
  }
  printTable('Imported levels that settle with nothing lost and nothing moving 20 units', [
    ['Set', 'Levels'],
    ...rows,
  ]);
}
