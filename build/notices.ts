import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { fromRoot } from './paths.ts';

interface Manifest {
  name: string;
  version: string;
  license?: string;
}

const PREFACE = 'Topple includes the following software, each under its own licence.';
const RULE = '-'.repeat(100);

/** The modules of every bundle that this process has built. */
const bundled = new Set<string>();

/** Notes what a build bundles, for `writeNotices`. A worker is a build of its own. */
export function noteLicences(): Plugin {
  return {
    name: 'note-licences',
    generateBundle(_options, files) {
      for (const file of Object.values(files))
        if (file.type === 'chunk') for (const id of file.moduleIds) bundled.add(id);
    },
  };
}

function packageFolderOf(moduleId: string): string | undefined {
  return /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(moduleId.replaceAll('\\', '/'))?.[1];
}

function licenceOf(folder: string): { title: string; text: string } {
  const { name, version, license } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  ) as Manifest;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  // Some packages name a licence and leave its text out. It is then kept here.
  const kept = fromRoot(`build/licences/${name.replace('/', '+')}.txt`);
  const paths = files.length > 0 ? files.sort().map((file) => join(folder, file)) : [kept];
  if (!existsSync(paths[0]!)) throw new Error(`${name} has no licence file. Put its notice in ${kept}.`);
  const text = paths.map((path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n').trim()).join('\n\n');
  return { title: `${name} ${version}${license ? ` (${license})` : ''}`, text };
}

/** The licences of the packages that these modules come from. Packages with the same text share one copy. */
export function noticesFor(moduleIds: Iterable<string>): string {
  const folders = new Set([...moduleIds].flatMap((id) => packageFolderOf(id) ?? []));
  const titlesByText = new Map<string, string[]>();
  for (const { title, text } of [...folders].sort().map(licenceOf))
    titlesByText.set(text, [...(titlesByText.get(text) ?? []), title]);
  const sections = [...titlesByText].map(([text, titles]) => `${RULE}\n${titles.join('\n')}\n\n${text}`);
  return `${[PREFACE, ...sections].join('\n\n')}\n`;
}

/** The licences of all that has been bundled so far. */
export function thirdPartyNotices(): string {
  return noticesFor(bundled);
}

export function writeNotices(): void {
  writeFileSync(fromRoot('out/THIRD-PARTY-NOTICES.txt'), thirdPartyNotices());
}
