import { Option, type Command } from 'commander';
import { basename } from 'node:path';
import { unknownNameText } from '../../src-shared/model/cast-uses.ts';
import { resourcePath } from '../../src-shared/model/file-names.ts';
import { CAST_GROUPS, plainText, valuesOf, type FindKind } from '../../src-shared/model/find.ts';
import { suggestion } from '../../src-shared/model/near-miss.ts';
import { findAsset, type Catalogue, type Level } from '../../src-shared/model/scene.ts';
import { entriesIn } from '../../src-shared/model/tuning.ts';
import { refused } from '../failure.ts';

/** Adds an option for each kind of query, of which only one may be given. */
export function addQueryOptions(
  command: Command,
  options: Partial<Record<FindKind, [argument: string, help: string]>>,
): void {
  const kinds = Object.keys(options);
  for (const [kind, [argument, help]] of Object.entries(options))
    command.addOption(
      new Option(`--${kind} <${argument}>`, help).conflicts(kinds.filter((other) => other !== kind)),
    );
}

export function chosenOption<Kind extends FindKind>(
  kinds: readonly Kind[],
  given: Partial<Record<Kind, string>>,
): [Kind, string] {
  const kind = kinds.find((each) => given[each] !== undefined);
  if (!kind) throw refused(`Give one of ${kinds.map((each) => `--${each}`).join(', ')}.`);
  return [kind, given[kind]!];
}

/** A prop by its id, its path, its file's name or its own name. `used` may hold props that are missing. */
function assetNamed(text: string, { assets }: Catalogue, used: string[]): string {
  const ids = [...new Set([...Object.keys(assets), ...used])];
  const namesOf = (id: string): string[] => [
    basename(id),
    basename(id, '.prop'),
    findAsset(assets, id)?.name ?? id,
  ];
  const exact = ids.find((id) => resourcePath(id) === resourcePath(text));
  const named = exact ? [exact] : ids.filter((id) => namesOf(id).map(plainText).includes(plainText(text)));
  if (named.length === 1) return named[0]!;
  if (named.length > 1)
    throw refused(`Several props are called ${JSON.stringify(text)}. Give one of ${named.join(', ')}.`);
  const near = suggestion(
    text,
    ids.map((id) => basename(id, '.prop')),
  );
  throw refused(`There is no prop ${JSON.stringify(text)}. ${near ?? 'Give its name or its file.'}`);
}

/** The id of what the user typed. One that the project does not define is accepted if these levels use it. */
export function idNamed(by: FindKind, text: string, catalogue: Catalogue, levels: Level[]): string {
  const used = levels.flatMap((level) =>
    level.scene.objects.flatMap((object) => valuesOf(object, by, level)),
  );
  if (by === 'asset') return assetNamed(text.trim(), catalogue, used);
  const group = CAST_GROUPS[by];
  if (!group || used.includes(text)) return text;
  const entries = entriesIn(catalogue.tuning, group);
  const entry =
    entries.find(({ id }) => id === text) ??
    entries.find(({ id, name }) => [id, name].map(plainText).includes(plainText(text.trim())));
  if (!entry) throw refused(unknownNameText(catalogue.tuning, group, text));
  return entry.id;
}
