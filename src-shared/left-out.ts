// What each export format cannot carry, for the Export dialog and for an export's warnings.
import type { ExportFormat } from './api/exchange.ts';
import { nameSome } from './model/naming.ts';
import { isStickman } from './model/objects/stickman.ts';
import { plural, type Problem } from './model/problem.ts';
import type { Level } from './model/scene.ts';
import { blueprintOf, type Blueprint } from './sim/blueprint.ts';

interface Loss {
  /** A phrase for a list. */
  what: string;
  formats: ExportFormat[];
  /** Given for what only some levels have. An export names those levels. */
  isIn?: (blueprint: Blueprint, level: Level) => boolean;
}

const ENGINES: ExportFormat[] = ['baked', 'godot', 'rube'];

const LOSSES: Loss[] = [
  { what: 'proofs, which hold only under Topple’s simulation', formats: [...ENGINES, 'tiled'] },
  { what: 'physics, and the cast', formats: ['tiled'] },
  { what: 'feel, sounds, words and menus', formats: [...ENGINES, 'tiled'] },
  { what: 'damage, goals and the launcher, except as properties', formats: ['rube'] },
  { what: 'rules', formats: [...ENGINES, 'tiled'], isIn: ({ rules }) => rules.length > 0 },
  {
    what: 'stickmen, except as still pictures',
    formats: ENGINES,
    isIn: (_, { scene }) => scene.objects.some(isStickman),
  },
  { what: 'collision responses', formats: ENGINES, isIn: ({ responses }) => responses.length > 0 },
  { what: 'projectiles’ abilities', formats: ['godot'] },
  {
    what: 'the breaking and cutting of joints',
    formats: ['godot', 'rube'],
    isIn: ({ joints }) => joints.some(({ breaksAt, cuttable }) => breaksAt !== null || cuttable),
  },
  {
    what: 'paths, wind and water, except as properties',
    formats: ['rube'],
    isIn: ({ movers, zones }) => zones.length > 0 || movers.some(({ legs }) => legs.length > 0),
  },
  {
    what: 'gravity that pulls another way than the level’s',
    formats: ['rube'],
    isIn: ({ fields, gravity: [x, y] }) =>
      [...fields.values()].some((field) => field[0] * y !== field[1] * x || (x === 0 && y === 0)),
  },
];

export function leftOutOf(format: ExportFormat): string[] {
  return LOSSES.filter(({ formats }) => formats.includes(format)).map(({ what }) => what);
}

/** A warning for each thing that these levels have and the format cannot carry. */
export function leftOutWarnings(format: ExportFormat, levels: Map<string, Level>): Problem[] {
  if (!ENGINES.includes(format)) return [];
  const all = [...levels.values()].map((level) => [blueprintOf(level), level] as const);
  return LOSSES.flatMap(({ what, formats, isIn }) => {
    const names = formats.includes(format) ? all.filter((each) => isIn?.(...each)) : [];
    if (names.length === 0) return [];
    const listed = nameSome(names.map(([, { scene }]) => `“${scene.name}”`));
    return {
      message: `This format cannot carry ${what}. That affects ${plural(names.length, 'level')}: ${listed}.`,
    };
  });
}
