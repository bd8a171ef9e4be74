import { expect } from '@playwright/test';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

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

  /** The title of the window that has the keyboard, or null while none has. */
  activeTitle(): Promise<string | null> {
    return this.run('xdotool', 'getactivewindow', 'getwindowname').catch(() => null);
  }

  async waitForActive(title: RegExp) {
    await expect.poll(async () => (await this.activeTitle()) ?? '\n').toMatch(title);
  }
}
