import {
  ArrowDownToDot,
  ChartLine,
  Crosshair,
  Ghost,
  Grid3x3,
  ListChecks,
  Radar,
  Shapes,
  Weight,
  type LucideIcon,
} from 'lucide-react';
import { slingshotOf, type Scene } from '../../src-shared/model/scene.ts';
import { MAX_FORESEEN } from '../analysis/affordable.ts';
import { checkAll } from '../analysis/check-all.tsx';
import { settleSelection } from '../analysis/gates.ts';
import { useAnalysis } from '../analysis/task.ts';
import { notify } from '../state/notices.ts';
import { useOverlays, type Overlays } from '../state/overlays.ts';
import { currentDocument } from '../state/workspace.ts';
import { commands, hasProject, hasSelection, type Command } from './command.ts';
import { dockTab } from './window-commands.ts';

/** Says why an overlay that was just turned on has nothing to show in this level. */
type Obstacle = (scene: Scene) => string | null;

function tooLargeFor(what: string): Obstacle {
  const limit = MAX_FORESEEN.toLocaleString('en-US');
  return ({ objects }) =>
    objects.length > MAX_FORESEEN ? `${what} are not worked out for more than ${limit} objects.` : null;
}

const noSlingshot: Obstacle = (scene) =>
  slingshotOf(scene) ? null : 'This level has no slingshot. Add one from the library.';

function overlay(name: keyof Overlays, label: string, icon: LucideIcon, obstacle?: Obstacle): Command {
  const checked = (): boolean => useOverlays.getState()[name];
  const run = (): void => {
    useOverlays.setState({ [name]: !checked() });
    const scene = currentDocument()?.scene;
    const reason = checked() && scene && obstacle?.(scene);
    if (reason) notify(reason);
  };
  return { label, icon, checked, run };
}

export const PHYSICS_COMMANDS = commands({
  settleSelection: {
    label: 'Settle the selection',
    icon: ArrowDownToDot,
    keys: ['Shift+E'],
    enabled: () => hasSelection() && useAnalysis.getState().task === null,
    run: settleSelection,
  },
  ghosts: { ...overlay('ghosts', 'Stability ghosts', Ghost, tooLargeFor('Ghosts')), keys: ['Shift+G'] },
  colliders: { ...overlay('colliders', 'Colliders', Shapes), keys: ['Shift+C'] },
  contacts: {
    ...overlay('contacts', 'Contacts', Crosshair, tooLargeFor('Contacts in EDIT')),
    keys: ['Shift+X'],
  },
  slingReach: { ...overlay('reach', "The sling's reach", Radar, noSlingshot), keys: ['Shift+A'] },
  loads: { ...overlay('loads', 'Load-bearing view', Weight, tooLargeFor('Loads')), keys: ['Shift+L'] },
  shotMap: { label: 'Shot map', icon: Grid3x3, keys: ['Shift+M'], ...dockTab('shot_map') },
  packOverview: { label: 'Pack overview', icon: ChartLine, keys: ['Shift+O'], ...dockTab('pack') },
  checkAll: {
    label: 'Check all levels',
    icon: ListChecks,
    enabled: () => hasProject() && useAnalysis.getState().task === null,
    run: checkAll,
  },
});
