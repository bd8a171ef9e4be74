import { create } from 'zustand';
import { clamp } from '../../src-shared/math/scalar.ts';
import { isJsonObject, type Json, type JsonObject } from '../../src-shared/model/json.ts';

const THEMES = ['system', 'light', 'dark'] as const;
export const SIDEBAR_PANELS = ['levels', 'library', 'objects'] as const;
export const DOCK_TABS = [
  'timeline',
  'problems',
  'history',
  'shot_map',
  'pack',
  'feel',
  'find',
  'playtests',
] as const;
const MOTIONS = ['system', 'reduced', 'full'] as const;

export const MOST_INTENSITY = 2;

/** In rem. These tabs need a taller dock than the others. */
const TALL_DOCK = { size: 19, tabs: ['shot_map', 'pack', 'feel', 'find', 'playtests'] };

/** Percent of the system's text size. */
export const TEXT_SIZES = [100, 125, 150, 175, 200] as const;

export type SidebarPanel = (typeof SIDEBAR_PANELS)[number];
export type DockTab = (typeof DOCK_TABS)[number];

export interface Pane {
  open: boolean;
  /** In rem, so that it follows the text size. It is kept while the pane is shut. */
  size: number;
}

export const DEFAULT_PANES = {
  sidebar: { open: true, size: 16 },
  levels: { open: true, size: 14 },
  library: { open: true, size: 24 },
  objects: { open: true, size: 14 },
  inspector: { open: true, size: 18 },
  dock: { open: false, size: 11 },
} satisfies Record<string, Pane>;

export type PaneName = keyof typeof DEFAULT_PANES;

/** How the window is set up. It is the same for every project, and outlasts a launch. */
export interface Preferences {
  theme: (typeof THEMES)[number];
  textSize: (typeof TEXT_SIZES)[number];
  panes: Record<PaneName, Pane>;
  /** The tab shown when the window is too short to stack the sidebar's panels. */
  sidebarTab: SidebarPanel;
  dockTab: DockTab;
  /** What was last run from the palette, newest first. */
  recentCommands: string[];
  /** What all feel is multiplied by; 0 turns it off. */
  feelIntensity: number;
  motion: (typeof MOTIONS)[number];
  /** Whether each edit is proved and measured in the background. */
  liveVerdict: boolean;
}

function paneFrom(stored: Json | undefined, fallback: Pane): Pane {
  const { open, size } = isJsonObject(stored) ? stored : ({} as JsonObject);
  return {
    open: typeof open === 'boolean' ? open : fallback.open,
    size: typeof size === 'number' && size > 0 && Number.isFinite(size) ? size : fallback.size,
  };
}

/** Any missing or invalid value gets its default. */
export function preferencesFrom({
  theme,
  textSize,
  panes,
  sidebarTab,
  dockTab,
  recentCommands,
  feelIntensity,
  motion,
  liveVerdict,
}: JsonObject): Preferences {
  const storedPanes = isJsonObject(panes) ? panes : {};
  return {
    theme: THEMES.find((name) => name === theme) ?? 'system',
    textSize: TEXT_SIZES.find((size) => size === textSize) ?? 100,
    panes: Object.fromEntries(
      Object.entries(DEFAULT_PANES).map(([name, pane]) => [name, paneFrom(storedPanes[name], pane)]),
    ) as Preferences['panes'],
    sidebarTab: SIDEBAR_PANELS.find((name) => name === sidebarTab) ?? 'library',
    dockTab: DOCK_TABS.find((name) => name === dockTab) ?? 'problems',
    recentCommands: Array.isArray(recentCommands)
      ? recentCommands.filter((id) => typeof id === 'string')
      : [],
    feelIntensity: typeof feelIntensity === 'number' ? clamp(feelIntensity, 0, MOST_INTENSITY) : 1,
    motion: MOTIONS.find((name) => name === motion) ?? 'system',
    liveVerdict: liveVerdict !== false,
  };
}

export const usePreferences = create<Preferences>(() => preferencesFrom({}));

export function changePanes(changes: Partial<Record<PaneName, Partial<Pane>>>): void {
  const panes = { ...usePreferences.getState().panes };
  for (const name of Object.keys(changes) as PaneName[]) panes[name] = { ...panes[name], ...changes[name] };
  usePreferences.setState({ panes });
}

export function isPaneOpen(name: PaneName): boolean {
  return usePreferences.getState().panes[name].open;
}

export function togglePane(name: PaneName): void {
  changePanes({ [name]: { open: !isPaneOpen(name) } });
}

export function showSidebarPanel(name: SidebarPanel): void {
  changePanes({ sidebar: { open: true }, [name]: { open: true } });
  usePreferences.setState({ sidebarTab: name });
}

export function showsDockTab(tab: DockTab): boolean {
  return isPaneOpen('dock') && usePreferences.getState().dockTab === tab;
}

export function showDockTab(tab: DockTab): void {
  const { size } = usePreferences.getState().panes.dock;
  // A height that the designer has chosen is kept.
  const grows = TALL_DOCK.tabs.includes(tab) && size === DEFAULT_PANES.dock.size;
  changePanes({ dock: { open: true, size: grows ? TALL_DOCK.size : size } });
  usePreferences.setState({ dockTab: tab });
}

/** Shows the tab, or shuts the dock if it is showing already. */
export function toggleDockTab(tab: DockTab): void {
  if (showsDockTab(tab)) changePanes({ dock: { open: false } });
  else showDockTab(tab);
}
