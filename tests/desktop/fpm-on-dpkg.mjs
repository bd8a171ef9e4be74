#!/usr/bin/env node
// Stands in for fpm, which electron-builder downloads and Debian does not package. It hands the files, scripts and
// fields that electron-builder gives it to dpkg-deb, and fails on any option that it does not know.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const text = /** @type {const} */ ({ type: 'string', default: '' });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    source: { ...text, short: 's' },
    target: { ...text, short: 't' },
    depends: { type: 'string', short: 'd', multiple: true, default: [] },
    force: { type: 'boolean' },
    'after-install': text,
    'after-remove': text,
    architecture: text,
    'deb-compression': text,
    'deb-priority': text,
    description: text,
    iteration: text,
    license: text,
    maintainer: text,
    name: text,
    package: text,
    url: text,
    vendor: text,
    version: text,
  },
});

const root = mkdtempSync(join(tmpdir(), 'topple-deb-'));
chmodSync(root, 0o755);
const scripts = [`${values['after-install']}=/DEBIAN/postinst`, `${values['after-remove']}=/DEBIAN/postrm`];
for (const mapping of [...positionals, ...scripts]) {
  const [from = '', to = ''] = mapping.split('=');
  cpSync(from, join(root, to), { recursive: true, verbatimSymlinks: true });
  if (to.startsWith('/DEBIAN/')) chmodSync(join(root, to), 0o755);
}
writeFileSync(
  join(root, 'DEBIAN/control'),
  `Package: ${values.name}
Version: ${values.version}
Architecture: ${values.architecture}
Maintainer: ${values.maintainer}
Depends: ${values.depends.join(', ')}
Priority: ${values['deb-priority']}
Homepage: ${values.url}
Description: ${values.description}
`,
);
execFileSync('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z1', '--build', root, values.package]);
rmSync(root, { recursive: true });
