import { expect } from '@playwright/test';
import type { EditorPage } from './editor-page.ts';

export const settingsField = ({ dialog }: EditorPage, name: string) =>
  dialog.getByRole('textbox', { name, exact: true });

export async function enterSetting(editor: EditorPage, name: string, text: string) {
  await settingsField(editor, name).fill(text);
  await editor.press('Enter');
}

export async function addEntry(editor: EditorPage, tab: string, noun: string, name: string) {
  await editor.dialog.getByRole('tab', { name: tab }).click();
  await editor.button(`New ${noun}…`).click();
  await enterSetting(editor, 'Name', name);
  await expect(editor.dialog.getByRole('radio', { name })).toBeChecked();
}
