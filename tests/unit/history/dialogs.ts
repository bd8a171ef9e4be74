import { vi } from 'vitest';

/** Stands in for every dialog. A test queues the answers; with none, a dialog is dismissed. */
export const dialog = vi.fn<(question: unknown) => Promise<unknown>>(async () => null);

export const ask = dialog;
export const showDialog = dialog;

export const answer = (value: unknown) => void dialog.mockResolvedValueOnce(value);
