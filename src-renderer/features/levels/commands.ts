import { ArrowDown, ArrowUp, Copy, FolderPlus, Pencil, Plus, Trash2, WandSparkles } from 'lucide-react';
import { commands, hasProject, type Command } from '../../editor/commands/command.ts';
import { targetEpisode, targetFile } from '../../editor/documents/level-list.ts';
import { currentProject, summaryOf } from '../../editor/documents/workspace.ts';
import { chooseDeletedLevel, deleteLevel } from './deleting.tsx';
import { deleteEpisode, moveEpisode, newEpisode, renameEpisode } from './episodes.ts';
import {
  duplicateLevel,
  neighbouringLevel,
  neighbouringPlace,
  renameLevel,
  setDrafts,
  shiftLevel,
  showLevel,
} from './levels.ts';
import { generateLevel, newLevel } from './new-level.tsx';

type Action = Pick<Command, 'enabled' | 'run'>;

const target = (): ReturnType<typeof summaryOf> => summaryOf(targetFile() ?? '');
const isListed = (): boolean => target() !== undefined;
const isReadable = (): boolean => target()?.error === null;
const hasEpisode = (): boolean => targetEpisode() !== null;

function opening(direction: 1 | -1): Action {
  return {
    enabled: () => neighbouringLevel(direction) !== undefined,
    run: () => showLevel(neighbouringLevel(direction)!),
  };
}

function shiftingLevel(direction: 1 | -1): Action {
  return {
    enabled: () => isListed() && neighbouringPlace(currentProject(), targetFile()!, direction) !== null,
    run: () => shiftLevel(targetFile()!, direction),
  };
}

function shiftingEpisode(direction: 1 | -1): Action {
  const place = (): number => targetEpisode()!.index + direction;
  return {
    enabled: () => hasEpisode() && place() in currentProject().episodes,
    run: () => moveEpisode(targetEpisode()!, place()),
  };
}

export const LEVELS_COMMANDS = commands({
  newLevel: { label: 'New level…', icon: Plus, keys: ['N'], enabled: hasProject, run: () => newLevel() },
  generateLevel: {
    label: 'Generate a level…',
    icon: WandSparkles,
    keys: ['Shift+N'],
    enabled: hasProject,
    run: () => generateLevel(targetEpisode()?.index),
  },
  previousLevel: { label: 'Previous level', keys: ['PageUp'], ...opening(-1) },
  nextLevel: { label: 'Next level', keys: ['PageDown'], ...opening(1) },
  duplicateLevel: {
    label: 'Duplicate level',
    icon: Copy,
    enabled: isReadable,
    run: () => duplicateLevel(targetFile()!),
  },
  renameLevel: {
    label: 'Rename level…',
    keys: ['Shift+F2'],
    icon: Pencil,
    enabled: isReadable,
    run: () => renameLevel(targetFile()!),
  },
  draftLevel: {
    label: 'Draft (left out of exports)',
    enabled: isListed,
    checked: () => target()?.draft ?? false,
    run: () => setDrafts([targetFile()!], !target()!.draft),
  },
  moveLevelUp: { label: 'Move level up', icon: ArrowUp, keys: ['Alt+PageUp'], ...shiftingLevel(-1) },
  moveLevelDown: { label: 'Move level down', icon: ArrowDown, keys: ['Alt+PageDown'], ...shiftingLevel(1) },
  deleteLevel: {
    label: 'Delete level',
    icon: Trash2,
    enabled: isListed,
    run: () => deleteLevel(targetFile()!),
  },
  restoreLevel: { label: 'Bring back a deleted level…', enabled: hasProject, run: chooseDeletedLevel },

  newEpisode: { label: 'New episode…', icon: FolderPlus, enabled: hasProject, run: newEpisode },
  newLevelInEpisode: {
    label: 'New level in this episode…',
    icon: Plus,
    enabled: hasEpisode,
    run: () => newLevel(targetEpisode()!.index),
  },
  renameEpisode: {
    label: 'Rename episode…',
    icon: Pencil,
    enabled: hasEpisode,
    run: () => renameEpisode(targetEpisode()!),
  },
  moveEpisodeUp: { label: 'Move episode up', icon: ArrowUp, ...shiftingEpisode(-1) },
  moveEpisodeDown: { label: 'Move episode down', icon: ArrowDown, ...shiftingEpisode(1) },
  deleteEpisode: {
    label: 'Delete episode, keep its levels',
    icon: Trash2,
    enabled: () => hasEpisode() && currentProject().episodes.length > 1,
    run: () => deleteEpisode(targetEpisode()!),
  },
});
