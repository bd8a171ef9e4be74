import type { Side } from '../../src-shared/model/merge.ts';

export interface MarkedSides extends Record<Side, string> {
  /** Only when git was set to write the ancestor's lines too. */
  base: string | undefined;
  labels: Record<Side, string>;
}

const MARKER = /^(<{7}|\|{7}|={7}|>{7})(?: (.*))?$/;
const SECTIONS = { '<': 'ours', '|': 'base', '=': 'theirs', '>': 'all' } as const;

export const HAS_CONFLICT = /^(<{7}|>{7})( |$)/m;

/** The whole file as each side has it. */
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
