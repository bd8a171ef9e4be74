import { Zap } from 'lucide-react';
import { commands, isEditing } from '../../editor/commands/command.ts';
import { addRule } from './edit-rules.ts';

export const RULES_COMMANDS = commands({
  addRule: { label: 'Add a rule', icon: Zap, enabled: isEditing, run: addRule },
});
