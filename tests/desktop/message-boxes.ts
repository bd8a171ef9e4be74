import { expect } from '@playwright/test';
import type { BaseWindow, MessageBoxOptions } from 'electron';
import type { DesktopApp } from './desktop-app.ts';
import type { Display } from './display.ts';

/** The system's message boxes really open. X cannot read their text, so main notes what each was given. */
export async function watchMessageBoxes({ app }: DesktopApp, display: Display) {
  const record = await app.evaluateHandle(({ dialog }) => {
    const boxes = { shown: [] as MessageBoxOptions[], answered: 0 };
    const show = dialog.showMessageBox.bind(dialog);
    const showMessageBox = (window: BaseWindow, options: MessageBoxOptions) => {
      boxes.shown.push(options);
      return show(window, options).finally(() => boxes.answered++);
    };
    Object.assign(dialog, { showMessageBox });
    return boxes;
  });
  const editorWindow = await app.evaluate(({ BrowserWindow }) =>
    String(BrowserWindow.getAllWindows()[0]!.getNativeWindowHandle().readUInt32LE()),
  );
  const read = () => record.evaluate((boxes) => boxes);

  /** Waits until a box is open and has the keyboard. */
  const open = async () => {
    await expect.poll(async () => read().then(({ shown, answered }) => shown.length - answered)).toBe(1);
    await expect.poll(async () => [null, editorWindow].includes(await display.activeWindow())).toBe(false);
    return (await read()).shown.at(-1)!;
  };

  return {
    open,
    count: async () => (await read()).shown.length,
    /** GTK shares the bottom edge equally among the buttons. */
    async click(label: string) {
      const { buttons = ['OK'] } = await open();
      expect(buttons).toContain(label);
      const box = await display.activeWindow();
      await display.clickActive((buttons.indexOf(label) + 0.5) / buttons.length, 0.92);
      await expect.poll(() => display.activeWindow()).not.toBe(box);
    },
  };
}
