import { session } from 'electron';

const NEEDED = new Set(['clipboard-read', 'clipboard-sanitized-write', 'fullscreen']);

/** Left to itself, Electron grants a page everything, camera and location included. */
export function limitPermissions(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionCheckHandler((_page, permission) => NEEDED.has(permission));
  defaultSession.setPermissionRequestHandler((_page, permission, answer) => answer(NEEDED.has(permission)));
  // Topple never uses the network, but the spell checker downloads a dictionary for each of its languages.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
}
