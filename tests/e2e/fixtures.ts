import { test as base, expect } from '@playwright/test';
import { join } from 'node:path';
import type { Level } from '../../src-shared/model/scene.ts';
import { serveEditor } from '../support/cli.ts';
import { EditorPage } from '../support/editor-page.ts';
import { jsonOf, putProject, removeScratch, scratchFolder } from '../support/files.ts';

interface Fixtures {
  /** The user's home folder, with Topple's data in it. */
  home: string;
  editor: EditorPage;
  /** Starts the host on a project, or with none, and opens its page. Returns a way to kill the host. */
  launch: (project?: string) => Promise<{ stop: () => Promise<void> }>;
  /** Opens a project of one level. `saved` reads its file. */
  openLevel: (level: Level) => Promise<{
    root: string;
    file: string;
    saved: () => ReturnType<typeof jsonOf>;
    savedObject: (id: string) => ReturnType<typeof jsonOf>;
  }>;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  home: async ({}, provide) => {
    await provide(scratchFolder());
    removeScratch();
  },

  editor: async ({ page }, provide) => {
    const complaints: string[] = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      // The browser logs the broken event stream when a test kills the host.
      const fromDeadHost = message.location().url.endsWith('/api/events');
      if (['error', 'warning'].includes(message.type()) && !fromDeadHost) complaints.push(message.text());
    });
    await provide(new EditorPage(page));
    expect(complaints).toEqual([]);
  },

  launch: async ({ editor, home }, provide) => {
    const hosts: Awaited<ReturnType<typeof serveEditor>>[] = [];
    await provide(async (project) => {
      const host = await serveEditor(home, ...(project ? [project] : []));
      hosts.push(host);
      await editor.open(host.address);
      return host;
    });
    await editor.page.close();
    for (const host of hosts) await host.stop();
  },

  openLevel: async ({ launch }, provide) => {
    await provide(async (level) => {
      const root = putProject({ level });
      const file = join(root, 'levels/level.scene');
      await launch(root);
      const savedObject = (id: string) =>
        jsonOf(file).objects.find((object: { stage_object_id: string }) => object.stage_object_id === id);
      return { root, file, saved: () => jsonOf(file), savedObject };
    });
  },
});

export { expect };
