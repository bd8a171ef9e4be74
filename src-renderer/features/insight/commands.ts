import { Crosshair, Ghost, Grid3x3, Radar, Shapes, Weight, type LucideIcon } from 'lucide-react';
import { slingshotOf, type Scene } from '../../../src-shared/model/scene.ts';
import { MAX_BACKGROUND_OBJECTS } from '../../editor/background/affordable.ts';
import { commands, dockTab, type Command } from '../../editor/commands/command.ts';
import { projectNouns } from '../../editor/documents/project-tuning.ts';
import { currentDocument } from '../../editor/documents/workspace.ts';
import { notify } from '../../ui/notices.ts';
import { useOverlays, type Overlays } from './overlays.ts';

/** Says why an overlay that was just turned on has nothing to show in this level. */
type Obstacle = (scene: Scene) => string | null;

function tooLargeFor(what: string): Obstacle {
  const limit = MAX_BACKGROUND_OBJECTS.toLocaleString('en-US');
  return ({ objects }) =>
    objects.length > MAX_BACKGROUND_OBJECTS
      ? `${what} are not worked out for more than ${limit} objects.`
      : null;
}

const noSlingshot: Obstacle = (scene) =>
  slingshotOf(scene) ? null : `This level has no ${projectNouns().launcher.one}. Add one from the library.`;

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

export const INSIGHT_COMMANDS = commands({
  ghosts: { ...overlay('ghosts', 'Stability ghosts', Ghost, tooLargeFor('Ghosts')), keys: ['Shift+G'] },
  colliders: { ...overlay('colliders', 'Colliders', Shapes), keys: ['Shift+C'] },
  contacts: {
    ...overlay('contacts', 'Contacts', Crosshair, tooLargeFor('Contacts in EDIT')),
    keys: ['Shift+X'],
  },
  slingReach: { ...overlay('reach', 'Reach of a shot', Radar, noSlingshot), keys: ['Shift+A'] },
  loads: { ...overlay('loads', 'Load-bearing view', Weight, tooLargeFor('Loads')), keys: ['Shift+L'] },
  shotMap: { label: 'Shot map', icon: Grid3x3, keys: ['Shift+M'], ...dockTab('shot_map') },
});
