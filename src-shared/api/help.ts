/** Where both hosts serve the manual. */
export const MANUAL_PATH = '/manual/';

export const MANUAL_CONTENTS = 'index.html';
export const MANUAL_LICENCES = 'licences.html';

/** A list of `ManualSection`, which the manual's search reads. */
export const MANUAL_SECTIONS = 'sections.json';

export interface ManualSection {
  /** Its page and anchor, from the manual's root. */
  id: string;
  page: string;
  heading: string;
  text: string;
}

export interface About {
  version: string;
  /** Such as `Electron 41.1.0`, or Node's version in the browser host. */
  runtime: string;
  system: string;
  dataFolder: string;
  logFile: string;
}

/** The requests that support a bug report. */
export interface HelpRequests {
  about(): About;
  /** Writes an error from the page to the log. */
  logError(text: string): null;
  /** Shows the log in the system's file manager. */
  showLog(): null;
}
