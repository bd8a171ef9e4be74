import { commands } from './command.ts';

export const PHYSICS_COMMANDS = commands({});
