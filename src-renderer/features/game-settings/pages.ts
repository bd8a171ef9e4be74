import {
  Bomb,
  BrickWall,
  Languages,
  Palette,
  Settings,
  Target,
  Volume2,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { LookPage } from '../artwork/index.ts';
import { GROUP_TITLES, MaterialsPage, ProjectilesPage, TargetsPage } from '../cast/index.ts';
import { SoundPage } from '../sounds/index.ts';
import { WordsPage } from '../words/index.ts';
import { GeneralPage } from './GeneralPage.tsx';

export interface SettingsPage {
  id: string;
  title: string;
  icon: LucideIcon;
  /** It is laid out in a column that scrolls. */
  Page: ComponentType;
}

export const PAGES: SettingsPage[] = [
  { id: 'general', title: 'General', icon: Settings, Page: GeneralPage },
  { id: 'materials', title: GROUP_TITLES.materials, icon: BrickWall, Page: MaterialsPage },
  { id: 'pigs', title: GROUP_TITLES.pigs, icon: Target, Page: TargetsPage },
  { id: 'birds', title: GROUP_TITLES.birds, icon: Bomb, Page: ProjectilesPage },
  { id: 'words', title: 'Words', icon: Languages, Page: WordsPage },
  { id: 'look', title: 'Look', icon: Palette, Page: LookPage },
  { id: 'sound', title: 'Sound', icon: Volume2, Page: SoundPage },
];
