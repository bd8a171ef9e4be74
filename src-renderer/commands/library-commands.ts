import { commands } from './command.ts';

export const LIBRARY_COMMANDS = commands({});
