import fc from 'fast-check';
import { MANIFEST, PROP, SCENE, TUNING, type Format } from '../../src-main/documents/formats.ts';
import { moveEpisode, removeEpisode, renameEpisode } from '../../src-main/project/episodes.ts';
import { episodeIds } from '../../src-shared/model/episode-ids.ts';
import { entriesOf } from '../../src-shared/model/manifest.ts';
import type { Side } from '../../src-shared/model/merge-versions.ts';
import type { Manifest, PropAsset, Rule, Scene, TuningOverrides } from '../../src-shared/model/scene.ts';
import { applyTuningChanges, type TuningPath } from '../../src-shared/model/tuning-changes.ts';
import { ASSETS, ground, hut, levelOf, pig, sling } from './levels.ts';

/** A whole project in memory. */
export interface Model {
  manifest: Manifest;
  /** By file. */
  scenes: Record<string, Scene>;
  tuning: TuningOverrides;
  prop: PropAsset;
}

const LEVELS = ['a', 'b', 'c', 'd', 'e', 'f'];
const EPISODES = ['One', 'Two', 'Three'];
const OBJECTS = ['post_a', 'post_b', 'roof', 'pig'];
const RULES = [1, 2, 3];

/** Odd ones have an id. Its seconds tell a rule from the others. */
const rule = (seconds: number): Rule => ({
  ...(seconds % 2 === 1 && { id: `rule_${seconds}` }),
  when: { on: 'timer', seconds },
  then: [{ do: 'feel', recipe: `recipe_${seconds}` }],
  repeat: 'once',
});

const sceneOf = (name: string, id: string) =>
  levelOf([ground(), sling(['red']), ...hut()], { name, id, rules: RULES.map(rule) }).scene;

export function startingModel(): Model {
  const fileOf = (name: string) => `levels/${name}.scene`;
  const episodes = EPISODES.map((name, index) => ({
    name,
    levels: LEVELS.slice(index * 2, index * 2 + 2).map((level) => ({ file: fileOf(level) })),
  }));
  return {
    manifest: { version: '1.0', name: 'Pack', episodes },
    scenes: Object.fromEntries(LEVELS.map((name) => [fileOf(name), sceneOf(name, name)])),
    tuning: { materials: { wood: { mass: 3 } } },
    prop: structuredClone(ASSETS['res://content/props/box.prop']!),
  };
}

export function filesOf({ manifest, scenes, tuning, prop }: Model): [string, Format<unknown>, unknown][] {
  return [
    ['levels.json', MANIFEST, manifest],
    ['tuning.json', TUNING, tuning],
    ['props/own.prop', PROP, prop],
    ...Object.entries(scenes).map(([file, scene]): [string, Format<unknown>, unknown] => [
      file,
      SCENE,
      scene,
    ]),
  ];
}

export interface Change {
  /** Paths. Two changes are independent when no path of one begins with a path of the other. */
  touches: string[];
  /** `serial` is a number that no other change has. */
  apply: (model: Model, serial: number) => unknown;
}

const fileOf = ({ scenes }: Model, id: string) =>
  Object.keys(scenes).find((file) => scenes[file]!.id === id)!;
const level = (model: Model, id: string) => model.scenes[fileOf(model, id)]!;
const entry = (model: Model, id: string) =>
  entriesOf(model.manifest).find(({ file }) => file === fileOf(model, id))!;
const object = (model: Model, id: string, objectId: string) =>
  level(model, id).objects.find((each) => each.stage_object_id === objectId)!;
const ruleOf = (model: Model, id: string, seconds: number) =>
  level(model, id).rules.find(({ when }) => when.seconds === seconds)!;

function episode({ manifest }: Model, first: string) {
  const id = episodeIds(startingModel().manifest)[EPISODES.indexOf(first)]!;
  const index = episodeIds(manifest).indexOf(id);
  return { index, ...manifest.episodes[index]! };
}

function unlist(model: Model, id: string) {
  const gone = entry(model, id);
  for (const each of model.manifest.episodes) each.levels = each.levels.filter((other) => other !== gone);
  return gone;
}

const change = (touches: string[], apply: Change['apply']): Change => ({ touches, apply });

function levelChanges(id: string): Change[] {
  return [
    change([`${id}/`], (model) => delete model.scenes[unlist(model, id).file]),
    change([`${id}/draft`], (model) => (entry(model, id).draft = true)),
    change([`${id}/name`], (model, serial) => {
      const [old, file] = [fileOf(model, id), `levels/renamed-${serial}.scene`];
      entry(model, id).file = file;
      model.scenes[file] = { ...model.scenes[old]!, name: `Renamed ${serial}` };
      delete model.scenes[old];
    }),
    ...EPISODES.filter((_, index) => index !== LEVELS.indexOf(id) >> 1).map((name) =>
      change([`${id}/episode`, `${name}/gets ${id}`], (model, serial) => {
        const moved = unlist(model, id);
        episode(model, name).levels.splice(serial % 3, 0, moved);
      }),
    ),
  ];
}

function sceneChanges(id: string): Change[] {
  return [
    change([`${id}/hint`], (model, serial) => (level(model, id).hint = `Hint ${serial}`)),
    change([`${id}/gravity`], (model, serial) => (level(model, id).gravity = [0, serial])),
    change([], (model, serial) => level(model, id)?.objects.push(pig(`new_${serial}`, [serial, 980]))),
    change([], (model, serial) => level(model, id)?.rules.push(rule(10 + serial))),
    ...OBJECTS.flatMap((objectId) => [
      change([`${id}/${objectId}/`], (model) => {
        const { objects } = level(model, id);
        objects.splice(objects.indexOf(object(model, id, objectId)), 1);
      }),
      ...['position', 'rotation', 'name'].map((key) =>
        change([`${id}/${objectId}/${key}`], (model, serial) =>
          Object.assign(object(model, id, objectId), {
            [key]: { position: [serial, 7], rotation: serial + 1, name: `Name ${serial}` }[key],
          }),
        ),
      ),
    ]),
    ...RULES.flatMap((seconds) => [
      change([`${id}/rule ${seconds}/`], (model) => {
        const { rules } = level(model, id);
        rules.splice(rules.indexOf(ruleOf(model, id, seconds)), 1);
      }),
      change([`${id}/rule ${seconds}/repeat`], (model) => (ruleOf(model, id, seconds).repeat = 'every_time')),
      change([`${id}/rule ${seconds}/then`], (model) => ruleOf(model, id, seconds).then.push({ do: 'lose' })),
    ]),
  ].map((each, index) => ({ ...each, touches: [...each.touches, `${id}/edit ${index}.`] }));
}

function episodeChanges(name: string, index: number): Change[] {
  const own = LEVELS.slice(index * 2, index * 2 + 2).map((id) => `${id}/episode`);
  return [
    change([`${name}/name`], (model, serial) =>
      renameEpisode(model.manifest, episode(model, name), `Episode ${serial}`),
    ),
    change([`${name}/backdrop`], (model) => {
      model.manifest.episodes[episode(model, name).index]!.backdrop = { look: 'dusk' };
    }),
    change([`${name}/place`, 'episode order'], (model, serial) =>
      moveEpisode(model.manifest, episode(model, name), serial % 3),
    ),
    change([`${name}/`, 'episode order', ...own], (model) =>
      removeEpisode(model.manifest, episode(model, name)),
    ),
    ...[0, 1, 9].map((place) =>
      change([`${name}/new ${place}`], (model, serial) => {
        const file = `levels/new-${serial}.scene`;
        // Like the others, so that git can take it for one of them renamed.
        model.scenes[file] = sceneOf(`New ${serial}`, `new_${serial}`);
        episode(model, name).levels.splice(place, 0, { file });
      }),
    ),
  ];
}

const SETTING_CHANGES: Change[] = [
  change(['pack name'], (model, serial) => (model.manifest.name = `Pack ${serial}`)),
  change([], ({ manifest }, serial) =>
    manifest.episodes.push({ episode_id: `new_${serial}`, name: `Extra ${serial}`, levels: [] }),
  ),
  ...['materials.wood.mass', 'materials.wood.friction', 'pigs.small.points', 'launch.speed'].map(
    (path, index) =>
      change([path], (model, serial) => {
        model.tuning = applyTuningChanges(model.tuning, [
          { path: path.split('.') as TuningPath, from: null, to: index === 0 ? null : 2.5 + serial / 100 },
        ]);
      }),
  ),
  change(['prop name'], (model, serial) => (model.prop.name = `Prop ${serial}`)),
  change([], (model, serial) => model.prop.use_spots.push({ name: `spot ${serial}` })),
];

const anyChange = fc.oneof(
  ...[
    LEVELS.flatMap(levelChanges),
    // Two levels, so that both sides often edit the same one.
    LEVELS.slice(0, 2).flatMap(sceneChanges),
    EPISODES.flatMap(episodeChanges),
    SETTING_CHANGES,
  ].map((changes) => fc.constantFrom(...changes)),
);

/** The project as each side left it, and with the changes of both made one after another. */
export const divergedProjects = fc
  .array(fc.record({ change: anyChange, side: fc.constantFrom<Side>('ours', 'theirs') }), {
    minLength: 2,
    maxLength: 24,
    size: 'max',
  })
  .map((wanted) => {
    const models = { ours: startingModel(), theirs: startingModel(), both: startingModel() };
    const touched: string[] = [];
    wanted.forEach(({ change: { touches, apply }, side }, serial) => {
      if (touches.some((path) => touched.some((other) => path.startsWith(other) || other.startsWith(path))))
        return;
      touched.push(...touches);
      apply(models[side], serial);
      apply(models.both, serial);
    });
    return models;
  });

/** Without the order of what the sides each added to one list, which neither of them chose. */
export function comparable(model: Model) {
  const sorted = <Item>(items: Item[]) => items.map((item) => JSON.stringify(item, sortedKeys)).sort();
  const sortedKeys = (_: string, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const { manifest, scenes, tuning, prop } = model;
  return {
    name: manifest.name,
    firstEpisodes: manifest.episodes.map(({ name }) => name).filter((name) => !name.startsWith('Extra')),
    episodes: sorted(manifest.episodes.map((each) => ({ ...each, levels: sorted(each.levels) }))),
    scenes: sorted(
      Object.entries(scenes).map(([file, scene]) => ({
        file,
        ...scene,
        objects: sorted(scene.objects),
        rules: sorted(scene.rules),
      })),
    ),
    tuning,
    prop: { ...prop, use_spots: sorted(prop.use_spots) },
  };
}
