import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { isInstalled, isSupportedNode, type Packages } from '../../../build/installation.mjs';
import { runElectron } from '../../../build/launch.ts';
import { sandboxFault } from '../../../build/sandbox.ts';
import { jsonOf, put, ROOT, scratchFolder } from '../../support/files.ts';

afterEach(() => void vi.unstubAllEnvs());

function putScript(path: string, body: string): string {
  chmodSync(put(path, `#!/bin/sh\n${body}\n`), 0o755);
  return path;
}

test('only a Node that the tools support is accepted', () => {
  const versions = ['18.20.0', '20.18.3', '20.19.0', '21.7.3', '22.0.0', '22.11.0', '22.12.0', '24.0.0'];
  expect(versions.filter(isSupportedNode)).toEqual(['20.19.0', '22.12.0', '24.0.0']);
});

test('an install is redone when a package is missing or old, or has no native part for this machine', () => {
  const locked: Packages = jsonOf(join(ROOT, 'package-lock.json')).packages;
  const linux = { platform: 'linux', arch: 'x64' };
  const without = (pattern: RegExp, from = locked) =>
    Object.fromEntries(Object.entries(from).filter(([path]) => !pattern.test(path)));
  const onLinux = without(/darwin|win32|windows|arm|musl|wasm32|fsevents/);
  const installed = {
    ...onLinux,
    ...Object.fromEntries(Object.entries(locked).filter(([, { optional }]) => !optional)),
  };

  expect(isInstalled(locked, installed, linux)).toBe(true);
  expect(isInstalled(locked, without(/\/react$/, installed), linux)).toBe(false);
  expect(isInstalled(locked, { ...installed, 'node_modules/react': { version: '1.0.0' } }, linux)).toBe(
    false,
  );
  // What npm leaves under Node 21.
  expect(isInstalled(locked, without(/@rolldown\/binding/, installed), linux)).toBe(false);
  expect(isInstalled(locked, installed, { platform: 'linux', arch: 'arm64' })).toBe(false);
});

describe.runIf(process.platform === 'linux')('on Linux', () => {
  test('the sandbox is checked beforehand, and the remedy can be pasted', () => {
    const folder = join(scratchFolder(), "Ann's $games");
    const [electron, helper] = [put(join(folder, 'electron'), ''), put(join(folder, 'chrome-sandbox'), '')];
    vi.stubEnv('PATH', folder);
    expect(sandboxFault(electron, false)).toBeNull();
    putScript(join(folder, 'unshare'), 'exit 0');
    expect(sandboxFault(electron, false)).toBeNull();
    expect(sandboxFault(electron, true)).toContain('does not run as root');

    putScript(join(folder, 'unshare'), 'exit 1');
    const commands = sandboxFault(electron, false)!
      .match(/sudo .*/g)!
      .join('\n');
    putScript(join(folder, 'sudo'), String.raw`printf '%s|' "$@"`);
    expect(spawnSync('/bin/sh', ['-c', commands], { encoding: 'utf8' }).stdout).toBe(
      `chown|root:root|${helper}|chmod|4755|${helper}|`,
    );
    // The helper is of use only when it belongs to root.
    chmodSync(helper, 0o4755);
    expect(sandboxFault(electron, false) === null).toBe(process.getuid!() === 0);
  });

  test('when Electron does not start, the reason comes back for the launcher to show', async () => {
    const electron = join(scratchFolder(), 'electron');
    const start = () => runElectron(['--no-sandbox']);
    vi.stubEnv('DISPLAY', 'unused');
    vi.stubEnv('TOPPLE_ELECTRON', electron);
    await expect(start()).rejects.toThrow('there is no such file');
    put(electron, '');
    await expect(start()).rejects.toThrow(/Electron could not be started \(.*EACCES\)/);
    putScript(electron, 'exit 127');
    await expect(start()).rejects.toThrow('Electron ended with code 127 as it started');
  });
});
