import { resolve } from 'node:path';
import { clamp } from '../../src-shared/math/scalar.ts';
import { resourcePath } from '../../src-shared/model/file-names.ts';
import { NO_ARTWORK, type Artwork } from '../../src-shared/model/pack-artwork.ts';
import type { Backdrop } from '../../src-shared/model/scene.ts';
import { refused } from '../failure.ts';
import { writeUserFile } from '../files/user-files.ts';
import { loadArtwork } from '../project/artwork-file.ts';
import { projectOf } from '../project/find.ts';
import { Project } from '../project/project.ts';
import { withPainter } from '../workers/painter.ts';
import { EXIT, openScene, warn, type CommandDefinition } from './command.ts';
import { wholeNumber } from './options.ts';

/** Pixels. */
const SIDE = { least: 16, usual: 1600, most: 8192 };

/** The artwork of the project that a scene lies in, and its episode's backdrop. */
async function lookOf(scene: string): Promise<{ artwork: Artwork; backdrop?: Backdrop | undefined }> {
  const root = await projectOf(scene);
  if (root === null) return { artwork: NO_ARTWORK };
  const { value: manifest } = await (await Project.open(root)).manifest();
  const { artwork, warnings } = await loadArtwork(root, manifest);
  warn(warnings);
  const isThis = ({ file }: { file: string }): boolean =>
    resolve(root, resourcePath(file)) === resolve(scene);
  return { artwork, backdrop: manifest.episodes.find(({ levels }) => levels.some(isThis))?.backdrop };
}

interface Options {
  out: string;
  width: number;
  height?: number;
  close?: boolean;
}

export const renderCommand: CommandDefinition = (program, finish) => {
  program
    .command('render')
    .description('draw a level to a PNG file')
    .argument('<scene>')
    .requiredOption('--out <file.png>')
    .option('--width <pixels>', "the picture's width", wholeNumber(SIDE.least, SIDE.most), SIDE.usual)
    .option(
      '--height <pixels>',
      "its height (default: in the level's proportions)",
      wholeNumber(SIDE.least, SIDE.most),
    )
    .option('--close', 'frame the structures, as a thumbnail does, and not the whole level')
    .action(async (scene: string, { out, width, close = false, ...options }: Options) => {
      if (!/\.png$/i.test(out))
        throw refused(`--out: expected a name that ends in .png, found ${JSON.stringify(out)}.`);
      const level = await openScene(scene);
      const { artwork, backdrop } = await lookOf(scene);
      const [across, down] = level.scene.size;
      const height = options.height ?? clamp(Math.round((width * down) / across), SIDE.least, SIDE.most);
      const png = await withPainter(artwork, (painter) =>
        painter.level({ level, backdrop, size: [width, height], close }),
      );
      await writeUserFile(out, png);
      finish({ exit: EXIT.done, json: { ok: true, file: out, width, height }, lines: [`Wrote ${out}`] });
    });
};
