import { isJsonObject, type Json, type JsonObject } from '../../src-shared/model/json.ts';
import { knownVersions, migrate } from '../../src-shared/model/migrations.ts';
import { formatPath, type Finding, type Problem } from '../../src-shared/model/problem.ts';
import { invalid } from '../failure.ts';
import { adopt } from './adopt.ts';
import type { Findings } from './checks.ts';
import { decodeText } from './decode.ts';
import type { Format } from './formats.ts';
import { positionsOf } from './locate.ts';
import { parseJson } from './parse.ts';
import { tidy, versionText } from './tidy.ts';
import { schemaErrors } from './validate.ts';

export interface Loaded<Document> {
  value: Document;
  warnings: Problem[];
  /** The older version that the file is in, or null when it is current. */
  migratedFrom: string | null;
  /** Whether the file says that it is in a version from before the format's extensions. */
  predatesExtensions: boolean;
  hasComments: boolean;
  /** Adds line and column numbers to findings that are made after loading. */
  locate: (findings: Finding[]) => Problem[];
}

const MAX_PROBLEMS = 100;

const COMMENT_WARNING = 'Saving a change to this file will drop its comments.';

/** Up to this many characters, every schema error is reported. In a longer file only the first is. */
const THOROUGH_LENGTH = 300_000;

function isNewer(version: string, current: string): boolean {
  const [[major = 0, minor = 0], [ourMajor = 0, ourMinor = 0]] = [version, current].map((text) =>
    text.split('.').map(Number),
  ) as [number[], number[]];
  return major > ourMajor || (major === ourMajor && minor > ourMinor);
}

function objectIdAt(root: Json | undefined, [list, index]: Finding['at']): string | undefined {
  const objects = list === 'objects' && isJsonObject(root) ? root['objects'] : undefined;
  const object = Array.isArray(objects) && typeof index === 'number' ? objects[index] : undefined;
  return isJsonObject(object) && typeof object['stage_object_id'] === 'string'
    ? object['stage_object_id']
    : undefined;
}

export function problemLocator(
  text: string,
  root: Json | undefined,
  file: string,
): Loaded<unknown>['locate'] {
  return (findings) => {
    const shown = findings.slice(0, MAX_PROBLEMS);
    const positions = positionsOf(
      text,
      shown.map(({ at }) => at),
    );
    const problems = shown.map(({ at, message }, index): Problem => {
      const id = objectIdAt(root, at);
      return {
        file,
        ...positions[index],
        ...(at.length > 0 && { path: formatPath(at) }),
        ...(id !== undefined && { id }),
        message,
      };
    });
    const more = findings.length - problems.length;
    return more > 0 ? [...problems, { file, message: `There are ${more} more problems.` }] : problems;
  };
}

function unknownVersion({ history }: Format<unknown>, version: string | undefined): string | null {
  const known = knownVersions(history);
  if (version === undefined || known.includes(version)) return null;
  return `Expected the version to be one of ${known.join(', ')}, found ${JSON.stringify(version)}.`;
}

function validated(
  { schema, history, setAside }: Format<unknown>,
  document: JsonObject,
  version: string | undefined,
  thorough: boolean,
): Findings & { document: JsonObject } {
  const errors = schemaErrors(schema, document, thorough);
  const isOlder = version !== undefined && !isNewer(version, history.current);
  if (!isOlder || !setAside?.(document, errors).warnings.length) return { document, errors, warnings: [] };
  const kept = setAside(document, schemaErrors(schema, document, true));
  return { ...kept, errors: schemaErrors(schema, kept.document, thorough) };
}

export function readText<Document>(format: Format<Document>, text: string, file: string): Loaded<Document> {
  const { value: parsed, error, firstComment } = parseJson(text);
  const version = isJsonObject(parsed) ? versionText(parsed['version']) : undefined;
  const newest = knownVersions(format.history).at(-1)!;
  if (version !== undefined && isNewer(version, newest)) {
    const message = `This ${format.noun} was made by a newer Topple: it is version ${version}, and this Topple reads up to ${newest}. Update Topple to open it.`;
    throw invalid([
      { file, line: text.slice(0, text.indexOf('"version"')).split('\n').length, path: 'version', message },
    ]);
  }
  if (error) throw invalid([{ file, ...error }]);

  const locate = problemLocator(text, parsed, file);
  const root = format.fromUnversioned?.(parsed!) ?? parsed!;
  if (!isJsonObject(root))
    throw invalid(
      locate([{ at: [], message: `This is not a ${format.noun}: expected an object in braces.` }]),
    );
  const overLimit = format.overLimit?.(root);
  if (overLimit) throw invalid([{ file, message: overLimit }]);
  const badVersion = unknownVersion(format, version);
  if (badVersion) throw invalid(locate([{ at: ['version'], message: badVersion }]));

  const migrated = migrate(tidy(root, format.layout) as JsonObject, format.history);
  const { document, errors, warnings } = validated(format, migrated, version, text.length <= THOROUGH_LENGTH);
  if (errors.length > 0) throw invalid(locate(errors));

  const findings: Findings = { errors: [], warnings };
  const value = adopt(document, format.layout, [], (at, suggested) => {
    const message = `The key "${at.at(-1)}" is kept but has no effect.`;
    if (suggested) warnings.push({ at, message: `${message} ${suggested}` });
    else if (format.warnsOfUnreadKeys && at.at(-1) !== '$schema') warnings.push({ at, message });
  }) as Document;
  format.check?.(value, findings);
  if (findings.errors.length > 0) throw invalid(locate(findings.errors));

  const olderVersion = version !== undefined && isNewer(format.history.current, version) ? version : null;
  return {
    value,
    warnings: [
      ...(firstComment ? [{ file, ...firstComment, message: COMMENT_WARNING }] : []),
      ...locate(findings.warnings),
    ],
    predatesExtensions: version !== undefined && !isNewer(version, format.history.current),
    hasComments: firstComment !== null,
    migratedFrom: root === parsed ? olderVersion : 'unversioned',
    locate,
  };
}

/** Decodes, parses, migrates and validates. Throws a `ToppleError` whose problems say what is wrong and where. */
export function readDocument<Document>(
  format: Format<Document>,
  bytes: Uint8Array,
  file: string,
): Loaded<Document> {
  return readText(format, decodeText(bytes, file), file);
}
