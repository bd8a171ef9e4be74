import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CONTENT_FOLDER } from '../../app-paths.ts';
import { bake } from '../baked/files.ts';
import type { ExportSource } from '../source.ts';
import type { Files } from '../target.ts';
import { LevelScene } from './level.ts';
import { script, SCRIPTS_FOLDER, SOLVER_ITERATIONS } from './parts.ts';
import { literal, SceneFile, texts } from './tscn.ts';

export const PROJECT_FILE = 'project.godot';
export const LEVELS_FOLDER = 'levels';

const GAME_SCENE = `${SCRIPTS_FOLDER}/game.tscn`;

function projectFile(name: string): string {
  return `config_version=5

[application]

config/name=${literal(name)}
run/main_scene="res://${GAME_SCENE}"

[display]

window/size/viewport_width=1280
window/size/viewport_height=720
window/stretch/mode="canvas_items"

[layer_names]

2d_physics/layer_1="terrain"
2d_physics/layer_2="props"
2d_physics/layer_3="projectiles"

[physics]

common/physics_ticks_per_second=120
2d/solver/solver_iterations=${SOLVER_ITERATIONS}

[rendering]

renderer/rendering_method="gl_compatibility"
renderer/rendering_method.mobile="gl_compatibility"
`;
}

async function scripts(): Promise<[string, string][]> {
  const folder = join(CONTENT_FOLDER, 'godot');
  const names = (await readdir(folder)).filter((name) => name.endsWith('.gd')).sort();
  return Promise.all(
    names.map(async (name) => [`${SCRIPTS_FOLDER}/${name}`, await readFile(join(folder, name), 'utf8')]),
  );
}

/** Each sprite has a file, named after its pixels, so that a scene which a developer has edited keeps its pictures. */
export async function godotFiles(source: ExportSource): Promise<Files> {
  const { pack, levels, images } = await bake(source, '.tscn', { atlas: false, cracks: true });
  const scenes = [...levels].map(
    ([file, level]) => [`${LEVELS_FOLDER}/${file}`, new LevelScene(level, pack).text()] as const,
  );
  const game = new SceneFile();
  game.add(null, 'Game', 'Node', {
    ...script(game, 'game'),
    levels: texts(scenes.map(([file]) => `res://${file}`)),
  });
  return new Map([
    ...images,
    ...(await scripts()),
    ...scenes,
    [GAME_SCENE, game.text()],
    [PROJECT_FILE, projectFile(pack.name)],
  ]);
}
