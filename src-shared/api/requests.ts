import type { ArtworkRequests } from './artwork.ts';
import type { CastRequests } from './cast.ts';
import type { ClipboardRequests } from './clipboard.ts';
import type { ConflictRequests } from './conflicts.ts';
import type { ExchangeRequests } from './exchange.ts';
import type { FeelRequests } from './feel.ts';
import type { HelpRequests } from './help.ts';
import type { KeptWorkRequests } from './kept-work.ts';
import type { LevelRequests } from './levels.ts';
import type { LibraryRequests } from './library.ts';
import type { MeasurementRequests } from './measurements.ts';
import type { PackRequests } from './pack.ts';
import type { PlaytestRequests } from './playtests.ts';
import type { PreferenceRequests } from './preferences.ts';
import type { ProjectRequests } from './projects.ts';
import type { RecoveryRequests } from './recovery.ts';
import type { UndoRequests } from './undo.ts';
import type { VersionRequests } from './versions.ts';
import type { WindowRequests } from './window.ts';
import type { WordsRequests } from './words.ts';

/** All that the renderer can ask of main. Arguments and answers are plain data. */
export interface Requests
  extends
    ArtworkRequests,
    CastRequests,
    ClipboardRequests,
    ConflictRequests,
    ExchangeRequests,
    FeelRequests,
    HelpRequests,
    KeptWorkRequests,
    LevelRequests,
    LibraryRequests,
    MeasurementRequests,
    PackRequests,
    PlaytestRequests,
    PreferenceRequests,
    ProjectRequests,
    RecoveryRequests,
    UndoRequests,
    VersionRequests,
    WindowRequests,
    WordsRequests {}

export type RequestName = keyof Requests;

/** The requests as the page calls them, and as main answers them. */
export type Api = {
  [Name in RequestName]: (...args: Parameters<Requests[Name]>) => Promise<ReturnType<Requests[Name]>>;
};
