import { test as base, expect } from '@playwright/test';
import { join } from 'node:path';
import { startBrowserHost, type BrowserHost } from '../../src-main/browser/server.ts';
import type { Level } from '../../src-shared/model/scene.ts';
import { homeSettings, serveEditor } from '../support/cli.ts';
import { EditorPage } from '../support/editor-page.ts';
import { jsonOf, put, putProject, removeScratch, scratchFolder } from '../support/files.ts';
import { collectComplaints } from './console-guard.ts';

interface Fixtures {
  /** Off unless a test asks for it, since it would keep both cores busy after every edit. */
  liveVerdict: boolean;
  /** The user's home folder, with Topple's data in it. */
  home: string;
  /** The console's errors and warnings. Any that is left at the end fails the test. */
  complaints: string[];
  editor: EditorPage;
  /** Starts the host on a project, or with none, and opens its page. Returns a way to kill the host. */
  launch: (project?: string) => Promise<{ address: string; stop: () => Promise<void> }>;
  /** Opens a project of one level, on a host in the test's own process, which starts far sooner. `saved` reads its file. */
  openLevel: (level: Level) => Promise<{
    root: string;
    file: string;
    saved: () => ReturnType<typeof jsonOf>;
    savedObject: (id: string) => ReturnType<typeof jsonOf>;
  }>;
}

const ANY_PORT = '0';

/** The browser keeps compiled scripts by their address, so each test starts on the port of the one before. */
let usualPort = ANY_PORT;

export const test = base.extend<Fixtures>({
  liveVerdict: [false, { option: true }],

  home: async ({ liveVerdict }, provide) => {
    const home = scratchFolder();
    if (!liveVerdict)
      put(join(homeSettings(home).TOPPLE_DATA_DIR, 'preferences.json'), JSON.stringify({ liveVerdict }));
    await provide(home);
    removeScratch();
  },

  complaints: [
    async ({ context }, provide) => {
      const complaints: string[] = [];
      const stop = collectComplaints(context, complaints);
      await provide(complaints);
      stop();
      expect(complaints, 'Errors and warnings in the console').toEqual([]);
    },
    { auto: true },
  ],

  editor: ({ page }, provide) => provide(new EditorPage(page)),

  launch: async ({ editor, home }, provide) => {
    const hosts: Awaited<ReturnType<typeof serveEditor>>[] = [];
    await provide(async (project) => {
      const serve = (port: string) => serveEditor(home, ...(project ? [project] : []), '--port', port);
      const host = await (hosts.length > 0 ? serve(ANY_PORT) : serve(usualPort).catch(() => serve(ANY_PORT)));
      if (hosts.length === 0) usualPort = new URL(host.address).port;
      hosts.push(host);
      await editor.open(host.address);
      return host;
    });
    await editor.leave();
    for (const host of hosts) await host.stop();
  },

  openLevel: async ({ editor, home }, provide) => {
    let host: BrowserHost | undefined;
    const { env } = process;
    const before = { ...env };
    Object.assign(env, homeSettings(home));
    await provide(async (level) => {
      const root = putProject({ level });
      const file = join(root, 'levels/level.scene');
      const serve = (port: string) => startBrowserHost({ root, file: null }, Number(port));
      host = await serve(usualPort).catch(() => serve(ANY_PORT));
      usualPort = new URL(host.address).port;
      await editor.open(host.address);
      const savedObject = (id: string) =>
        jsonOf(file).objects.find((object: { stage_object_id: string }) => object.stage_object_id === id);
      return { root, file, saved: () => jsonOf(file), savedObject };
    });
    await editor.leave();
    await host?.close();
    for (const name of Object.keys(homeSettings(home))) delete env[name];
    Object.assign(env, before);
  },
});

export { expect };
