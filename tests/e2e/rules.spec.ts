import { join } from 'node:path';
import { expectAccessible } from '../support/axe.ts';
import { add, area, every, group, reaches, rule } from '../support/behaviours.ts';
import { toppleJson } from '../support/cli.ts';
import { putProject } from '../support/files.ts';
import { GamePage, sittingPig } from '../support/game-page.ts';
import { block, ground, levelOf, withScene } from '../support/levels.ts';
import { withProof } from '../support/proofs.ts';
import { expect, test } from './fixtures.ts';

const MARKUP = '</script><b>';

test('a designer waits for all of a group, counts, adds a condition and sees the message in PLAY @slow', async ({
  editor,
  openLevel,
  page,
}) => {
  const idols = [700, 550, 400].map((y, place) =>
    block(`idol${place}`, [1100 + 100 * place, y], [60, 60], 'metal'),
  );
  const pit = { ...area('pit', [1200, 940], [400, 120]), name: 'Pit' };
  const { saved } = await openLevel(levelOf([ground(), pit, ...group('Idols', idols)]));
  const card = (number: number) => editor.inspector.getByRole('listitem', { name: `rule ${number}` });
  const choose = async (menu: string, item: string) => {
    await editor.button(menu).click();
    await editor.menuItem(item).click();
  };
  const addEntryRule = async (number: number) => {
    await editor.button('Add a rule').click();
    await card(number).getByLabel('When', { exact: true }).selectOption('Something enters an area');
    await card(number).getByLabel('Who', { exact: true }).selectOption('Idols');
  };

  await addEntryRule(1);
  await choose('Then…', 'Add to a counter');
  await choose('Then…', 'Show a message');
  await editor.type('Words', `{count} of 3 ${MARKUP}`);
  await editor.button('Rename the counter').click();
  await page.getByRole('dialog').getByLabel('Name').fill('in the pit');
  await page.keyboard.press('Enter');
  await expect(card(1)).toContainText(
    'When any of Idols enters Pit: add 1 to “in the pit”, show “{in the pit} of 3',
  );

  await addEntryRule(2);
  await card(2).getByRole('radio', { name: 'All of them' }).click();
  await choose('Only if…', 'A counter has a value');
  await editor.type('Value', '3');
  await choose('Then…', 'Give or take points');
  await expect(card(2)).toContainText(
    'When every one of Idols is in Pit, if “in the pit” is at least 3: give 1,000 points.',
  );
  await expectAccessible(page, 'a rule with a condition', '.inspector');
  await editor.save();
  expect(saved()).toMatchObject({
    version: '1.5',
    rules: [{ repeat: 'every_time' }, { when: { all: true }, if: [{ counter: 'in the pit', value: 3 }] }],
  });

  await editor.button('PLAY').click();
  await expect(page.getByRole('log', { name: 'Messages' })).toHaveText(`3 of 3 ${MARKUP}`);
  await expect(editor.inspector.getByRole('region', { name: 'Counters' })).toContainText('in the pit3');
  await editor.button('STOP').click();
  await editor.button('Remove rule 1').click();
  await expect(card(1)).toContainText('It reads the counter “in the pit”, which no rule changes.');
  await editor.press('Mod+Z');
  await expect(card(2)).not.toContainText('no rule changes');
});

test('an exported game shows a message as text, for its time @slow', async ({ page, home }) => {
  const rules = [
    every(0.2, add('n')),
    rule(reaches('n', 2), [{ do: 'message', text: `${MARKUP} {n}`, seconds: 2 }]),
  ];
  const root = putProject({ only: await withProof(withScene(sittingPig(), { rules })) });
  const { json } = toppleJson('export', root, '--out', join(home, 'game'), '--format', 'html');
  const game = new GamePage(page);
  await game.open(json.files[0]);
  await game.button('Play').click();
  await expect(page.getByRole('log')).toHaveText(`${MARKUP} 2`);
  await game.expectAccessible('a message');
  await expect(page.getByRole('log')).toBeEmpty();
  await page.evaluate(() => localStorage.clear());
});
