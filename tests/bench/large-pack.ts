import { expect } from '@playwright/test';
import { loadCampaign } from '../support/campaign.ts';
import { topple } from '../support/cli.ts';
import { putProject } from '../support/files.ts';
import { withEditor } from './browser.ts';
import { millisecondsFor, printTable, printVerdict } from './report.ts';

const SIZES = [60, 600];
const LONG = { timeout: 120_000 };

async function timesFor(root: string, count: number): Promise<Record<string, number>> {
  const find = await millisecondsFor(() => topple(['find', root, '--material', 'ice']));
  const ofFind = await withEditor(async (editor) => {
    const { page } = editor;
    const hasFound = () =>
      expect(page.getByRole('tabpanel').getByRole('status')).toContainText(`of ${count} levels`, LONG);
    const first = await millisecondsFor(async () => {
      await editor.press('Mod+Shift+F');
      await page.getByRole('combobox', { name: 'What to find' }).selectOption('wood');
      await hasFound();
    });
    const next = await millisecondsFor(async () => {
      await page.getByRole('combobox', { name: 'What to find' }).selectOption('ice');
      await editor.nextFrame();
    });
    return { 'The first Find, which reads every level': first, 'Another Find': next };
  }, root);
  const ofTable = await withEditor(async (editor) => {
    const { page } = editor;
    const filled = await millisecondsFor(async () => {
      await editor.press('Shift+O');
      await expect(page.locator('.curve circle')).toHaveCount(count, LONG);
    });
    const heading = page.locator('th[data-column=difficulty] button');
    const sorted = await millisecondsFor(async () => {
      await heading.dispatchEvent('click');
      await editor.nextFrame();
    });
    return { 'The table and its curve, filled': filled, 'Sorting it': sorted };
  }, root);
  return { 'topple find': find, ...ofFind, ...ofTable };
}

export async function run() {
  const campaign = (await loadCampaign()).flatMap((episode) => episode.levels);
  const times: Record<string, number>[] = [];
  for (const count of SIZES) {
    const levels = Array.from(
      { length: count },
      (_, place) => [`level-${place}`, campaign[place % SIZES[0]!]!] as const,
    );
    times.push(await timesFor(putProject(Object.fromEntries(levels)), count));
  }
  const rows = Object.keys(times[0]!).map((name) => ({
    name,
    small: times[0]![name]!,
    large: times[1]![name]!,
  }));
  printTable("Milliseconds in packs of copies of the campaign's levels", [
    ['', ...SIZES.map((count) => `${count} levels`), 'Ratio'],
    ...rows.map(({ name, small, large }) => [
      name,
      small.toFixed(0),
      large.toFixed(0),
      (large / small).toFixed(1),
    ]),
  ]);
  printVerdict(
    'ten times the levels cost at most 12× as much',
    rows.every(({ small, large }) => large <= 12 * small),
  );
}
