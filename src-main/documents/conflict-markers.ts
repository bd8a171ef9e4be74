import { longestRising } from '../../src-shared/model/merge-order.ts';
import { eachVersion, type Side, type Version } from '../../src-shared/model/merge-versions.ts';

export interface MarkedSides extends Record<Side, string> {
  /** Set only if the markers include the ancestor's lines. */
  base: string | undefined;
  labels: Record<Side, string>;
}

/** Git makes the markers longer than seven characters for a file that both sides renamed. */
const MARKER = /^(<{7,}|\|{7,}|={7,}|>{7,})(?: (.*))?$/;
const SECTIONS = { '<': 'ours', '|': 'base', '=': 'theirs', '>': 'all' } as const;

export const HAS_CONFLICT = /^(<{7,}|>{7,})( |$)/m;

/** Rebuilds each side's whole file from a text with conflict markers. */
export function splitConflict(text: string): MarkedSides {
  const lines = { ours: [] as string[], base: [] as string[], theirs: [] as string[] };
  const labels = { ours: 'ours', theirs: 'theirs' };
  let section: (typeof SECTIONS)[keyof typeof SECTIONS] = 'all';
  let hasBase = false;
  for (const line of text.split(/\r?\n/)) {
    const [, marker, label] = MARKER.exec(line) ?? [];
    if (!marker) {
      for (const side of section === 'all' ? Object.values(lines) : [lines[section]]) side.push(line);
      continue;
    }
    section = SECTIONS[marker[0] as keyof typeof SECTIONS];
    hasBase ||= section === 'base';
    if (label && section !== 'base') labels[section === 'ours' ? 'ours' : 'theirs'] = label;
  }
  return {
    ours: lines.ours.join('\n'),
    theirs: lines.theirs.join('\n'),
    base: hasBase ? lines.base.join('\n') : undefined,
    labels,
  };
}

/** The index of each line that occurs exactly once. */
function uniqueLines(lines: string[]): Map<string, number> {
  const places = new Map<string, number>();
  lines.forEach((line, index) => places.set(line, places.has(line) ? -1 : index));
  return new Map([...places].filter(([, index]) => index >= 0));
}

function markStretch({ base, ours, theirs }: Record<Version, string[]>): string[] {
  const shortest = Math.min(base.length, ours.length, theirs.length);
  const agree = (index: number): boolean =>
    ours.at(index) === base.at(index) && ours.at(index) === theirs.at(index);
  let [head, tail] = [0, 0];
  while (head < shortest && agree(head)) head++;
  while (head + tail < shortest && agree(-1 - tail)) tail++;
  const middle = (lines: string[]): string[] => lines.slice(head, lines.length - tail);
  if ([base, ours, theirs].every((lines) => middle(lines).length === 0)) return ours;
  return [
    ours.slice(0, head),
    ['<<<<<<< ours'],
    middle(ours),
    ['||||||| base'],
    middle(base),
    ['======='],
    middle(theirs),
    ['>>>>>>> theirs'],
    ours.slice(ours.length - tail),
  ].flat();
}

/** The inverse of `splitConflict`: joins three versions into one text, with markers only around lines that differ. */
export function markConflict(texts: Record<Version, string>): string {
  const lines = eachVersion((version) => (texts[version] ? texts[version].trimEnd().split(/\r?\n/) : []));
  const unique = eachVersion((version) => uniqueLines(lines[version]));
  const anchors = (['base', 'theirs'] as const).reduce(
    (shared, version) =>
      longestRising(shared.flatMap((line) => unique[version].get(line) ?? [])).map(
        (index) => lines[version][index]!,
      ),
    [...unique.ours.keys()],
  );
  const marked = [...anchors, null].flatMap((anchor, index) => {
    const stretch = eachVersion((version) =>
      lines[version].slice(
        index === 0 ? 0 : unique[version].get(anchors[index - 1]!)! + 1,
        anchor === null ? undefined : unique[version].get(anchor),
      ),
    );
    return anchor === null ? markStretch(stretch) : [...markStretch(stretch), anchor];
  });
  return `${marked.join('\n')}\n`;
}
