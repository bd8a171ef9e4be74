import { FIND_KINDS, findIn, type FindKind } from '../../src-shared/model/find.ts';
import { nameSome } from '../../src-shared/model/naming.ts';
import { plural } from '../../src-shared/model/problem.ts';
import { loadAllLevels } from '../project/all-levels.ts';
import { Project } from '../project/project.ts';
import { EXIT, reportUnreadable, type CommandDefinition } from './command.ts';
import { addQueryOptions, chosenOption, idNamed } from './query.ts';

export const findCommand: CommandDefinition = (program, finish) => {
  const command = program
    .command('find')
    .description("list the objects that match, in all of a project's levels")
    .argument('<dir>');
  addQueryOptions(command, {
    asset: ['prop', "a prop's name or file"],
    material: ['name', 'props of this material'],
    bird: ['name', 'launchers that hold this projectile'],
    target: ['name', 'targets of this kind'],
    type: ['type', 'objects of this type, such as joint or stickman'],
    name: ['text', 'objects whose name has this in it'],
    property: ['key[=value]', 'objects with this custom property or setting'],
  });
  command.action(async (dir: string, options: Partial<Record<FindKind, string>>) => {
    const [by, text] = chosenOption(FIND_KINDS, options);
    const { levels, unreadable, catalogue } = await loadAllLevels(await Project.open(dir));
    const query = { by, value: idNamed(by, text, catalogue, [...levels.values()]) };
    const found = [...levels]
      .map(([file, level]) => ({ file, ids: findIn(level, query).map((object) => object.stage_object_id) }))
      .filter(({ ids }) => ids.length > 0);
    const count = found.flatMap(({ ids }) => ids).length;
    finish({
      exit: unreadable.length > 0 ? EXIT.badInput : EXIT.done,
      json: { levels: found, ...reportUnreadable(unreadable) },
      lines: [
        ...found.map(({ file, ids }) => `${file}: ${nameSome(ids)}`),
        `Found ${plural(count, 'object')} in ${found.length} of ${plural(levels.size, 'level')}.`,
      ],
    });
  });
};
