// What `run.mjs` checks before a task. It runs before anything is installed, so it is plain JavaScript.

/** @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[], optionalDependencies?: Record<string, string> }} Package */
/** @typedef {Record<string, Package>} Packages A lock file's packages, by their paths. */

/**
 * Whether this Node is in `^20.19 || >=22.12`, which Vite, Rolldown and Oxlint need.
 * @param {string} version @returns {boolean}
 */
export function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/**
 * Whether `node_modules` holds all that the lock file asks for. A tool's native code is in optional packages, one
 * for each system. npm silently leaves them out under a Node that the tool does not support, and a Node for another
 * processor needs different ones, so each tool must have one that suits this machine.
 * @param {Packages} locked @param {Packages} installed @param {{ platform: string, arch: string }} machine
 * @returns {boolean}
 */
export function isInstalled(locked, installed, { platform, arch }) {
  /** @param {string} path */
  const has = (path) => installed[path]?.version === locked[path]?.version;
  return Object.entries(locked).every(([path, { optional, optionalDependencies = {} }]) => {
    if (path === '' || optional) return true;
    const native = Object.keys(optionalDependencies)
      .map((name) => `node_modules/${name}`)
      .filter((part) => locked[part]?.os?.includes(platform) && locked[part].cpu?.includes(arch));
    return has(path) && (native.length === 0 || native.some(has));
  });
}
