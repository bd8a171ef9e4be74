import { Palette } from 'lucide-react';
import { commands, hasProject } from '../../editor/commands/command.ts';
import { editArtwork } from './ArtworkDialog.tsx';

export const ARTWORK_COMMANDS = commands({
  artwork: { label: 'Artwork and backdrops…', icon: Palette, enabled: hasProject, run: editArtwork },
});
