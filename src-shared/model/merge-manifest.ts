import { episodeIds } from './episode-ids.ts';
import type { JsonObject } from './json.ts';
import { identify, type Keyed, type Match } from './merge-pairing.ts';
import { BACKDROP } from './merge-policies.ts';
import { TEXT, type EntryPolicy } from './merge-policy.ts';
import {
  eachVersion,
  mapVersions,
  SIDES,
  type Choices,
  type Merged,
  type Side,
  type Version,
  type Versions,
} from './merge-versions.ts';
import { inside, Merger, TOP } from './merge.ts';
import type { Episode, LevelEntry, Manifest } from './scene.ts';

/** A level's id and name, as read from its file. */
export interface LevelIdentity {
  id?: string;
  name?: string;
}

/** By file, as far as they are known. */
export type LevelIdentities = Record<Version, Map<string, LevelIdentity>>;

/** A level's entry, with the key of its episode. */
type Row = LevelEntry & { episode: string };

/** Each episode's levels, by the episode's key. */
type Layout = Map<string, LevelEntry[]>;

const filesOf = ({ levels }: Episode): string[] => levels.map(({ file }) => file).sort();

function sharedLevels(a: Episode, b: Episode): number {
  const files = new Set(filesOf(a));
  return b.levels.filter(({ file }) => files.has(file)).length;
}

/**
 * Matches episodes by id. One renamed by hand or by an older Topple has no id, and is matched by its levels or
 * position.
 */
export const matchEpisodes: Match<Episode> = (pairing, related) => {
  const { left, right } = pairing;
  const ids = new Map([left, right].map((episodes) => [episodes, episodeIds({ episodes })]));
  const idOf = (_: Episode, index: number, list: Episode[]): string => ids.get(list)![index]!;
  const mayBeSame = (a: Episode, b: Episode): boolean => !a.episode_id || !b.episode_id;
  const named = (list: Episode[], { name }: Episode): boolean => list.some((other) => other.name === name);

  pairing.by(idOf, (a, b) => Boolean(a.episode_id ?? b.episode_id));
  if (related) {
    // Match by levels before names, for episodes that were renumbered or that share a name.
    pairing.by(
      (episode) => (episode.levels.length > 0 ? filesOf(episode) : undefined),
      (a, b) =>
        !b.episode_id &&
        (a.name === b.name || (right.length >= left.length && !(named(right, a) && named(left, b)))),
    );
  }
  pairing.by(({ name }) => name, mayBeSame);
  if (!related) return;
  const anywhere = (): true => true;
  pairing.by(anywhere, (a, b) => mayBeSame(a, b) && sharedLevels(a, b) * 2 > a.levels.length);
  pairing.by(anywhere, (a, b) => mayBeSame(a, b) && sharedLevels(a, b) > 0);
  pairing.by(
    (_, index) => index,
    (_, b) => !b.episode_id,
  );
};

/**
 * Matches levels by the id in their files, which survives a rename. If ids are unknown, a new file at an old file's
 * position counts as a rename, provided that the other side still lists the old one.
 */
function matchRows(rows: Versions<Row[]>, idOf: (row: Row) => string | undefined): Match<Row> {
  const listed = new Set([...rows.ours, ...rows.theirs].map(({ file }) => file));
  const mayBeSame = (a: Row, b: Row): boolean => idOf(a) === undefined || idOf(b) === undefined;
  return (pairing, related) => {
    pairing.by((row) => [idOf(row), row.file]);
    if (related) pairing.by(idOf);
    pairing.by(({ file }) => file, mayBeSame);
    if (pairing.left !== rows.base) return;
    const [before, after] = [pairing.left, pairing.right].map(
      (list) => new Set(list.map(({ episode, file }) => `${episode} ${file}`)),
    );
    const stayed = (row: Row): boolean =>
      [before!, after!].every((set) => set.has(`${row.episode} ${row.file}`));
    const gapOf = (row: Row, index: number, list: Row[]): unknown => [
      row.episode,
      list.findLast((other, place) => place < index && other.episode === row.episode && stayed(other))?.file,
    ];
    pairing.by(gapOf, (a, b) => mayBeSame(a, b) && listed.has(a.file));
  };
}

/**
 * Deleting an episode moves its levels to a neighbour. This applies that move to the versions that still have the
 * episode, so that levels added to it move too. If the designer keeps the episode, it undoes the move in the deleting
 * side.
 */
function followDeletions(layouts: Record<Version, Layout>, kept: string[]): void {
  const old = [...layouts.base.keys()];
  const homeOf = (file: string, side: Side): string | undefined =>
    [...layouts[side]].find(([, levels]) => levels.some((entry) => entry.file === file))?.[0];
  const heirOf = (key: string, side: Side): string | undefined => {
    const index = old.indexOf(key);
    const neighbours = [
      old.slice(0, index).findLast((other) => layouts[side].has(other) && kept.includes(other)),
      old.slice(index + 1).find((other) => layouts[side].has(other) && kept.includes(other)),
    ];
    const homes = (layouts.base.get(key) ?? []).map(({ file }) => homeOf(file, side));
    const home = homes.every((other) => other === homes[0]) ? homes[0] : undefined;
    return [home, ...neighbours, ...kept].find(
      (other) => other !== undefined && other !== key && kept.includes(other),
    );
  };

  for (const key of old) {
    const deleter = SIDES.find((side) => !layouts[side].has(key));
    const heir = deleter && heirOf(key, deleter);
    if (!deleter || heir === undefined) continue;
    if (kept.includes(key)) {
      const own = new Set(layouts.base.get(key)!.map(({ file }) => file));
      const inherited = layouts[deleter].get(heir) ?? [];
      layouts[deleter].set(
        key,
        inherited.filter(({ file }) => own.has(file)),
      );
      layouts[deleter].set(
        heir,
        inherited.filter(({ file }) => !own.has(file)),
      );
      continue;
    }
    for (const layout of Object.values(layouts)) {
      const [levels = [], others = []] = [layout.get(key), layout.get(heir)];
      layout.set(
        heir,
        old.indexOf(key) < old.indexOf(heir) ? [...levels, ...others] : [...others, ...levels],
      );
      layout.delete(key);
    }
  }
}

const plain = (keyed: Keyed<object>): Keyed<JsonObject> => keyed as Keyed<JsonObject>;

const EPISODE: EntryPolicy = {
  match: () => {},
  name: ({ name }) => `Episode “${name as string}”`,
  keys: { episode_id: { manner: 'either' }, name: TEXT, backdrop: BACKDROP },
};

/**
 * Episodes and levels are matched by identity, so a level's name, episode, position and draft flag merge independently.
 */
export function mergeManifests(
  manifests: Versions<Manifest>,
  choices: Choices,
  identities: LevelIdentities = eachVersion(() => new Map()),
): Merged<Manifest> {
  const merger = new Merger(choices);
  const settings = merger.keys(
    mapVersions(manifests, ({ episodes: _episodes, ...settings }) => settings as JsonObject),
    { keys: { id: { manner: 'either' }, name: { ...TEXT, label: 'Pack name' } } },
    TOP,
  );

  const episodes = identify(
    mapVersions(manifests, (manifest) => manifest.episodes),
    matchEpisodes,
  );
  const headings = plain(
    eachVersion(
      (version) =>
        new Map([...episodes[version]].map(([key, { levels: _levels, ...heading }]) => [key, heading])),
    ),
  );
  const atEpisodes = inside(TOP, 'episodes', '');
  const keptHeadings = merger.entries(headings, EPISODE, atEpisodes);
  // Each side deleted the episodes that the other kept. Keep ours, since the levels need an episode.
  if (keptHeadings.size === 0 && headings.theirs.size > 0)
    for (const [key, heading] of headings.ours) keptHeadings.set(key, heading);
  const episodeOrder = merger
    .order(
      mapVersions(manifests, (_, version) => [...headings[version].keys()]),
      headings,
      EPISODE,
      atEpisodes,
    )
    .filter((key) => keptHeadings.has(key));

  const layouts = eachVersion(
    (version): Layout => new Map([...episodes[version]].map(([key, { levels }]) => [key, levels])),
  );
  followDeletions(layouts, episodeOrder);

  const ids = new Map<Row, string | undefined>();
  const rows = mapVersions(manifests, (_, version) =>
    [...layouts[version]].flatMap(([episode, levels]) =>
      levels.map((entry) => {
        const row = { ...entry, draft: entry.draft || undefined, episode };
        ids.set(row, identities[version].get(entry.file)?.id);
        return row;
      }),
    ),
  );
  const keyed = identify(
    rows,
    matchRows(rows, (row) => ids.get(row)),
  );
  const level: EntryPolicy = {
    match: () => {},
    name: ({ file }, _, version) =>
      `Level “${identities[version].get(file as string)?.name ?? (file as string)}”`,
    keys: {
      file: {
        label: 'Name',
        show: (file, version) => {
          const { name } = identities[version].get(file as string) ?? {};
          return name === undefined ? (file as string) : `“${name}” (${file as string})`;
        },
      },
      episode: { show: (key) => `“${keptHeadings.get(key as string)?.['name'] as string}”` },
    },
  };
  const atLevels = inside(TOP, 'levels', '');
  const keptRows = merger.entries(plain(keyed), level, atLevels) as Map<string, unknown> as Map<string, Row>;

  // Two levels that were added under one file name get one row, until that file is resolved.
  const seen = new Set<string>();
  const listedTwice = (file: string): boolean =>
    SIDES.some((side) => rows[side].filter((row) => row.file === file).length > 1);
  const levelsOf = (episode: string): LevelEntry[] => {
    const orders = mapVersions(manifests, (_, version) =>
      [...keyed[version]].flatMap(([key, row]) => (row.episode === episode ? key : [])),
    );
    return merger.order(orders, plain(keyed), level, atLevels).flatMap((key) => {
      const { episode: home, draft, ...entry } = keptRows.get(key) ?? { file: '', episode: undefined };
      if (home !== episode || (seen.has(entry.file) && !listedTwice(entry.file))) return [];
      seen.add(entry.file);
      return draft ? { ...entry, draft } : entry;
    });
  };
  const merged = episodeOrder.map((key) => ({ ...keptHeadings.get(key), levels: levelsOf(key) }));
  return { merged: { ...settings, episodes: merged } as Manifest, conflicts: merger.conflicts };
}
