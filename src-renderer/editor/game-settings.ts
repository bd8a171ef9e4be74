import { create } from 'zustand';
import { runCommand } from './commands/registry.ts';

export interface SettingsView {
  isOpen: boolean;
  /** The id of the page that is shown, or was shown last. */
  page: string;
  /** By page, the key of the entry that is selected on it. */
  entries: Record<string, string | undefined>;
}

/** It is here, below the features, so that those which supply the window's pages can open it too. */
export const useSettingsView = create<SettingsView>(() => ({ isOpen: false, page: 'general', entries: {} }));

export function showSettingsPage(page: string, entry?: string): void {
  useSettingsView.setState(({ entries }) => ({
    page,
    entries: entry === undefined ? entries : { ...entries, [page]: entry },
  }));
}

/** Opens Game settings at a page. The pages of the cast are named after its groups, such as `materials`. */
export function openGameSettings(page: string, entry?: string): void {
  showSettingsPage(page, entry);
  runCommand('gameSettings');
}
