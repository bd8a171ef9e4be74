import { defaultFilter } from 'cmdk';
import type { LucideIcon } from 'lucide-react';

export interface PaletteEntry {
  id: string;
  label: string;
  /** The menu that it is in, or the episode of a level. */
  place: string;
  heading: 'Commands' | 'Levels';
  icon?: LucideIcon;
  shortcut?: string;
  checked?: boolean;
  enabled: boolean;
}

export interface PaletteGroup {
  heading: string;
  entries: PaletteEntry[];
}

/** A project may have a thousand levels; typing finds the rest. */
const MAX_LEVELS = 30;
const MAX_MATCHES = 60;

/** Below this score, the letters are so far apart that the match is accidental. */
const WEAKEST_MATCH = 0.02;

/** What was used lately wins among matches that are about as good. */
const RECENT_BONUS = 1.15;

/**
 * With no search, lists the recent entries and then all enabled ones. Otherwise, best matches first and disabled ones
 * last.
 */
export function searchPalette(entries: PaletteEntry[], recentIds: string[], search: string): PaletteGroup[] {
  const words = search.trim();
  if (words === '') {
    const usable = entries.filter(({ enabled }) => enabled);
    const rest = (heading: string): PaletteEntry[] =>
      usable.filter((entry) => entry.heading === heading && !recentIds.includes(entry.id));
    return [
      {
        heading: 'Recent',
        entries: recentIds.flatMap((id) => usable.find((entry) => entry.id === id) ?? []),
      },
      { heading: 'Commands', entries: rest('Commands') },
      { heading: 'Levels', entries: rest('Levels').slice(0, MAX_LEVELS) },
    ].filter((group) => group.entries.length > 0);
  }
  const scoreOf = ({ id, label, place }: PaletteEntry): number =>
    Math.max(defaultFilter(label, words), defaultFilter(`${place} ${label}`, words) / 2) *
    (recentIds.includes(id) ? RECENT_BONUS : 1);
  const matches = entries
    .map((entry) => ({ entry, score: scoreOf(entry) }))
    .filter(({ score }) => score >= WEAKEST_MATCH)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_MATCHES)
    .map(({ entry }) => entry);
  return [
    { heading: 'Best matches', entries: matches.filter(({ enabled }) => enabled) },
    { heading: 'Not available now', entries: matches.filter(({ enabled }) => !enabled) },
  ].filter((group) => group.entries.length > 0);
}
