import { MANUAL_CONTENTS, MANUAL_LICENCES, MANUAL_PATH } from '../../../src-shared/api/help.ts';
import { api } from '../../editor/host/api.ts';
import { usePreferences } from '../../editor/preferences.ts';
import { showDialog } from '../../ui/dialogs.tsx';
import { AboutDialog } from './AboutDialog.tsx';

/** A browser opens a tab. Electron's main process opens the manual's window. */
export function openManual(page = MANUAL_CONTENTS): void {
  window.open(`${MANUAL_PATH}${page}?theme=${usePreferences.getState().theme}`, '_blank', 'noopener');
}

export async function showAbout(): Promise<void> {
  const about = await api.about();
  await showDialog((close) => (
    <AboutDialog about={about} showLicences={() => openManual(MANUAL_LICENCES)} close={() => close(null)} />
  ));
}
