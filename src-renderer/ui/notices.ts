import { create } from 'zustand';

export interface Notice {
  id: number;
  tone: 'info' | 'error';
  text: string;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = { info: 5000, error: 10_000 };
const MAX_SHOWN = 3;

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

let lastId = 0;

export function dismissNotice(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

/** Shows a notice until the work finishes. */
export function announce<Result>(text: string, work: Promise<Result>): Promise<Result> {
  notify(text);
  const id = lastId;
  return work.finally(() => dismissNotice(id));
}

export function notify(text: string, tone: Notice['tone'] = 'info', action?: Notice['action']): void {
  const id = ++lastId;
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((notice) => notice.text !== text), { id, tone, text, action }].slice(
      -MAX_SHOWN,
    ),
  }));
  setTimeout(() => dismissNotice(id), action ? SHOWN_MS.error : SHOWN_MS[tone]);
}
