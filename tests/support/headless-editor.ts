// The page's own logic on a real session, with no screen. Each editor has a fresh set of the page's modules.
import { randomUUID } from 'node:crypto';
import { onTestFinished, vi } from 'vitest';
import { Session } from '../../src-main/session/session.ts';
import type { Scene } from '../../src-shared/model/scene.ts';

const DIALOGS = '../../src-renderer/ui/dialogs.tsx';

// Only levels are edited here, and loading these windows for each page would only take time.
vi.mock('../../src-renderer/features/recovery/RecoverWorkDialog.tsx', () => ({ RecoverWorkDialog: null }));
vi.mock('../../src-renderer/features/projects/ProjectDialogs.tsx', () => ({}));

const throughJson = (value: unknown) => JSON.parse(JSON.stringify(value));

export function startHost(root: string): Session {
  const session = new Session({ emit: () => {} });
  session.requestOpen({ root, file: null });
  onTestFinished(() => session.close());
  return session;
}

async function loadPage() {
  return {
    ...(await import('../../src-renderer/editor/host/api.ts')),
    ...(await import('../../src-renderer/editor/documents/workspace.ts')),
    ...(await import('../../src-renderer/editor/documents/edits.ts')),
    ...(await import('../../src-renderer/features/levels/deleting.tsx')),
    ...(await import('../../src-renderer/features/recovery/disk-choices.ts')),
    ...(await import('../../src-renderer/features/levels/levels.ts')),
    ...(await import('../../src-renderer/features/saving/lost-folder.tsx')),
    ...(await import('../../src-renderer/editor/documents/external-changes.ts')),
    ...(await import('../../src-renderer/features/projects/projects.tsx')),
    ...(await import('../../src-renderer/features/recovery/recover-work.tsx')),
    ...(await import('../../src-renderer/features/saving/recovery-copies.ts')),
    ...(await import('../../src-renderer/features/saving/saving.ts')),
  };
}

/** `replies` answer the first dialogs: a button's label, or the value that a form closes with. Any other is dismissed. */
export async function openEditor(session: Session, ...replies: unknown[]) {
  const asked: string[] = [];
  vi.resetModules();
  vi.doMock(DIALOGS, async (original) => ({
    ...(await original<object>()),
    showDialog: async () => replies.shift() ?? null,
    ask: async ({ title, answers }: { title: string; answers: { answer: string; label: string }[] }) => {
      asked.push(title);
      const reply = replies.shift();
      return answers.find(({ label }) => label === reply)?.answer ?? null;
    },
  }));
  const page = await loadPage();
  const id = randomUUID();
  await session.editorArrived(id);
  page.connect({
    host: 'browser',
    onEvent: () => {},
    request: async (name, args) => throughJson(await session.handle(name, throughJson(args), id)),
  });
  await page.openStartingProject();
  replies.length = 0;

  const root = () => page.currentProject().root;
  return {
    ...page,
    session,
    /** The titles of the questions so far. */
    asked,
    root,
    scene: () => page.currentDocument()!.scene,
    kill: () => session.editorLeft(id),
    /** Runs an action, answering its dialogs, and then lets the time pass that a recovery copy waits for. */
    async does(action: () => unknown, ...answers: unknown[]) {
      replies.push(...answers);
      await action();
      replies.length = 0;
      await page.updateCopies();
    },
    async changes(change: Partial<Scene>) {
      page.edit('Edit', ({ scene }) => void Object.assign(scene, change));
      await page.updateCopies();
    },
    /** The rows of Recover work, each with the hint of its level. */
    async kept() {
      const rows = [];
      for (const item of await page.api.keptWork(root())) {
        const { content } = await page.api.previewKept(root(), item.id);
        rows.push({ ...item, hint: 'scene' in content ? content.scene.hint : undefined });
      }
      return rows;
    },
  };
}

export type HeadlessEditor = Awaited<ReturnType<typeof openEditor>>;
