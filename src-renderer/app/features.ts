import type { Feature } from '../editor/features.ts';
import { arrangeFeature } from '../features/arrange/index.ts';
import { artworkFeature } from '../features/artwork/index.ts';
import { balanceFeature } from '../features/balance/index.ts';
import { clipboardFeature } from '../features/clipboard/index.ts';
import { exchangeFeature } from '../features/exchange/index.ts';
import { feelFeature } from '../features/feel/index.ts';
import { findFeature } from '../features/find/index.ts';
import { gameSettingsFeature } from '../features/game-settings/index.ts';
import { goalsFeature } from '../features/goals/index.ts';
import { healthFeature } from '../features/health/index.ts';
import { helpFeature } from '../features/help/index.ts';
import { historyFeature } from '../features/history/index.ts';
import { insightFeature } from '../features/insight/index.ts';
import { levelsFeature } from '../features/levels/index.ts';
import { libraryFeature } from '../features/library/index.ts';
import { menusFeature } from '../features/menus/index.ts';
import { mergingFeature } from '../features/merging/index.ts';
import { packFeature } from '../features/pack/index.ts';
import { playPackFeature } from '../features/play-pack/index.ts';
import { playFeature } from '../features/play/index.ts';
import { playtestsFeature } from '../features/playtests/index.ts';
import { problemsFeature } from '../features/problems/index.ts';
import { projectsFeature } from '../features/projects/index.ts';
import { propEditorFeature } from '../features/prop-editor/index.ts';
import { recoveryFeature } from '../features/recovery/index.ts';
import { reviewFeature } from '../features/review/index.ts';
import { rulesFeature } from '../features/rules/index.ts';
import { savingFeature } from '../features/saving/index.ts';
import { settleFeature } from '../features/settle/index.ts';
import { treeFeature } from '../features/tree/index.ts';
import { winnableFeature } from '../features/winnable/index.ts';
import { OBJECT_FEATURES } from '../objects/index.ts';
import { WINDOW_COMMANDS } from './window-commands.ts';

/** Overlays are painted in this order, so those that paint come first. */
export const FEATURES: Feature[] = [
  insightFeature,
  settleFeature,
  winnableFeature,
  balanceFeature,
  findFeature,
  playtestsFeature,
  reviewFeature,
  goalsFeature,
  rulesFeature,
  ...OBJECT_FEATURES,
  playFeature,
  feelFeature,
  arrangeFeature,
  artworkFeature,
  clipboardFeature,
  exchangeFeature,
  gameSettingsFeature,
  healthFeature,
  helpFeature,
  historyFeature,
  levelsFeature,
  libraryFeature,
  menusFeature,
  mergingFeature,
  packFeature,
  playPackFeature,
  problemsFeature,
  projectsFeature,
  propEditorFeature,
  recoveryFeature,
  savingFeature,
  treeFeature,
  { commands: WINDOW_COMMANDS },
];

declare module '../editor/commands/command.ts' {
  interface CommandTables {
    window: typeof WINDOW_COMMANDS;
  }
}
