import type { Feature } from '../../editor/features.ts';
import { WINNABLE_COMMANDS } from './commands.ts';
import { keepFreshProof } from './keep-live-win.ts';
import { watchVerdict } from './live.ts';
import { paintSurvivors } from './paint-survivors.ts';

export const winnableFeature: Feature = {
  commands: WINNABLE_COMMANDS,
  overlays: [{ layer: 'over_level', paint: paintSurvivors }],
  beforeSave: keepFreshProof,
  startInWindow: watchVerdict,
};

declare module '../../editor/commands/command.ts' {
  interface CommandTables {
    winnable: typeof WINNABLE_COMMANDS;
  }
}
