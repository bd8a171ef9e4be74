// Electron's own `windowStatePersistence` is experimental, and missing from the version that the tests run.
import type { BrowserWindow, Rectangle } from 'electron';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clamp } from '../../src-shared/math/scalar.ts';
import { messageOf } from '../../src-shared/model/problem.ts';
import { dataFolder } from '../app-paths.ts';
import { log } from '../session/log.ts';

export interface WindowState {
  /** The bounds when the window is not maximised. */
  bounds: Rectangle;
  maximized: boolean;
}

/** Milliseconds after the last move. */
const SAVE_DELAY = 500;

const stateFile = (): string => join(dataFolder(), 'window.json');

/** Null when the file is missing or damaged. */
export function readWindowState(): WindowState | null {
  try {
    const saved = JSON.parse(readFileSync(stateFile(), 'utf8')) as Record<string, unknown>;
    const { x, y, width, height } = saved['bounds'] as Rectangle;
    const isWhole = [x, y, width, height].every(Number.isInteger) && width > 0 && height > 0;
    return isWhole ? { bounds: { x, y, width, height }, maximized: saved['maximized'] === true } : null;
  } catch {
    return null;
  }
}

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/**
 * Moves and shrinks a window into the work area that it overlaps most. If it overlaps none, centres it in the first.
 */
export function keptOnDisplay(bounds: Rectangle, workAreas: Rectangle[]): Rectangle {
  const area = workAreas.reduce((best, other) =>
    overlap(bounds, other) > overlap(bounds, best) ? other : best,
  );
  const [width, height] = [Math.min(bounds.width, area.width), Math.min(bounds.height, area.height)];
  const place = (wanted: number, start: number, slack: number): number =>
    overlap(bounds, area) > 0 ? clamp(wanted, start, start + slack) : start + Math.floor(slack / 2);
  return {
    x: place(bounds.x, area.x, area.width - width),
    y: place(bounds.y, area.y, area.height - height),
    width,
    height,
  };
}

/** Saves the state after each move, so that a crash keeps it too, and when the window has gone. */
export function rememberWindowState(window: BrowserWindow): void {
  let unsaved: WindowState | null = null;
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(timer);
    try {
      // Write synchronously, since the process exits when the window closes.
      if (unsaved) writeFileSync(stateFile(), JSON.stringify(unsaved));
      unsaved = null;
    } catch (error) {
      log('warn', `The window's place was not saved: ${messageOf(error)}`);
    }
  };
  // Measure on each change, because a destroyed window (as after the close prompt) can no longer be measured.
  const measure = (): void => {
    if (window.isMinimized() || window.isFullScreen()) return;
    unsaved = { bounds: window.getNormalBounds(), maximized: window.isMaximized() };
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_DELAY);
  };
  window.on('move', measure);
  window.on('resize', measure);
  window.on('maximize', measure);
  window.on('unmaximize', measure);
  window.on('closed', save);
}
