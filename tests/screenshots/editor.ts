import { inStudio } from './photograph.ts';

export function photographEditor() {
  return inStudio(async (editor, capture) => {
    const { page } = editor;
    const dock = page.getByRole('region', { name: 'Dock' });

    await editor.card('Welcome to Topple').getByRole('button', { name: 'Dismiss' }).click();
    await editor.press('Shift+L');
    await editor.press('Shift+M');
    await dock.getByText(/of 640 shots win/).waitFor({ timeout: 300_000 });
    await dock.getByRole('application').focus();
    await capture('insight');
    await editor.press('Shift+L');

    await editor.press('Shift+J');
    await capture('feel', dock);
    await editor.press('Mod+J');

    await editor.button('Powder bridge').click();
    await editor.inspector.getByText('Bomb', { exact: false }).first().waitFor();
    await editor.zoomAt([2150, 1040], 3);
    await editor.button('Test Winnable').click();
    await editor.card('Winnable').getByText('Difficulty').waitFor();
    await editor.click([1270, 770]);
    await capture('editor');

    await editor.menu('File', 'Open a sample…');
    await editor.dialog.getByRole('button', { name: 'Stick around' }).click();
    await editor.row('Walker').click();
    await editor.inspector.getByText('is in the way').waitFor();
    await capture('route');
  });
}
