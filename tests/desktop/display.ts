import { expect } from '@playwright/test';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { mix, type Vec } from '../../src-shared/math/vec.ts';

const PROGRAMS = ['Xvfb', 'openbox', 'xdotool', 'xclip'];

export const NO_DISPLAY = `This needs Linux with ${PROGRAMS.join(', ')}.`;

export const isOnPath = (program: string) =>
  process.env['PATH']!.split(delimiter).some((folder) => existsSync(join(folder, program)));

export const canStartDisplay = () => process.platform === 'linux' && PROGRAMS.every(isOnPath);

/** An X display with a window manager. Its keys, pointer and clipboard are the system's, outside any page. */
export class Display {
  /** Sends a program to this display, and keeps it from the user's Wayland session and desktop portals. */
  readonly env: Record<string, string>;

  private constructor(
    number: string,
    readonly stop: () => void,
  ) {
    this.env = {
      DISPLAY: `:${number}`,
      WAYLAND_DISPLAY: '',
      XDG_SESSION_TYPE: 'x11',
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      LC_ALL: 'C.UTF-8',
    };
  }

  static async start(width = 1600, height = 1000): Promise<Display> {
    // With -displayfd it picks a free display, and prints the number once it is ready.
    const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', `${width}x${height}x24`], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [number] = await once(createInterface(server.stdout), 'line');
    const display = new Display(number, () => void server.kill());
    // It ends with its display.
    const manager = spawn('openbox', ['--sm-disable', '--startup', 'echo ready'], {
      env: { ...process.env, ...display.env },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    await once(manager.stdout, 'data');
    return display;
  }

  async run(program: string, ...args: (string | number)[]): Promise<string> {
    const options = { env: { ...process.env, ...this.env }, timeout: 20_000 };
    return (await promisify(execFile)(program, args.map(String), options)).stdout.trim();
  }

  /** In xdotool's names, such as `ctrl+s` and `Return`. */
  async press(...keys: string[]) {
    await this.run('xdotool', 'key', ...keys);
  }

  async type(text: string) {
    await this.run('xdotool', 'type', '--', text);
  }

  async click(x: number, y: number, button: 'left' | 'right' = 'left') {
    await this.run('xdotool', 'mousemove', Math.round(x), Math.round(y), 'click', button === 'left' ? 1 : 3);
  }

  async drag(from: Vec, to: Vec) {
    const path = [0, 0.25, 0.5, 0.75, 1].map((share) => mix(from, to, share).map(Math.round));
    const [first, ...rest] = path.map((point) => ['mousemove', ...point]);
    await this.run('xdotool', ...first!, 'mousedown', 1, ...rest.flat(), 'mouseup', 1);
  }

  /** The id of the window that has the keyboard, or null while none has. */
  async activeWindow(): Promise<string | null> {
    // The window manager goes on naming the last window after it has gone, but then it has no geometry.
    const geometry = await this.run('xdotool', 'getactivewindow', 'getwindowgeometry').catch(() => '');
    return /^Window (\d+)/.exec(geometry)?.[1] ?? null;
  }

  activeTitle(): Promise<string | null> {
    return this.run('xdotool', 'getactivewindow', 'getwindowname').catch(() => null);
  }

  async waitForActive(title: RegExp | string) {
    await expect.poll(async () => (await this.activeTitle()) ?? '\n').toMatch(title);
  }

  /** Clicks in the active window, at shares of its width and height. */
  async clickActive(across: number, down: number) {
    const id = (await this.activeWindow())!;
    const geometry = await this.run('xdotool', 'getwindowgeometry', id);
    const [width, height] = /(\d+)x(\d+)/.exec(geometry)!.slice(1).map(Number) as Vec;
    const [x, y] = [Math.round(width * across), Math.round(height * down)];
    await this.run('xdotool', 'mousemove', '--window', id, x, y, 'click', 1);
  }

  /** Does something that opens a menu, and waits for the menu's window. */
  async openMenu(action: () => Promise<void>) {
    const shown = async () =>
      (await this.run('xdotool', 'search', '--onlyvisible', '--maxdepth', 1, '--name', '')).split('\n');
    const before = await shown();
    await action();
    await expect.poll(async () => (await shown()).some((id) => !before.includes(id)), 'A menu').toBe(true);
  }

  /** Types a path into the system's file dialog of this title, and presses its Open button. */
  async pickPath(title: string, path: string) {
    await this.waitForActive(title);
    const dialog = await this.activeWindow();
    await this.setClipboard(path);
    // Pasted, because GTK completes a path that is typed. It ignores Open until it has looked the path up.
    await expect(async () => {
      if ((await this.activeWindow()) === dialog) await this.press('ctrl+l', 'ctrl+a', 'ctrl+v', 'alt+o');
      await expect.poll(() => this.activeWindow(), { timeout: 3000 }).not.toBe(dialog);
    }).toPass({ timeout: 30_000 });
  }

  clipboard(): Promise<string> {
    return this.run('xclip', '-selection', 'clipboard', '-out').catch(() => '');
  }

  /** As another program would. xclip stays to own the text until the next copy, or the end of the display. */
  async setClipboard(text: string) {
    const owner = spawn('xclip', ['-selection', 'clipboard'], {
      env: { ...process.env, ...this.env },
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    owner.stdin.end(text);
    await expect.poll(() => this.clipboard()).toBe(text.trim());
  }
}
