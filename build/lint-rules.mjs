// The project's own lint rules: which folder may import which, and what the simulation may not use.
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{ type: string, name?: string, operator?: string, source?: { value: string } | null, object?: Node, property?: Node }} Node */
/** @typedef {{ filename: string, report(problem: { node: Node, message: string }): void }} Context */
/** @typedef {{ create(context: Context): Record<string, (node: Node) => void> }} Rule */

const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * What each folder may import besides itself. The first folder that holds a file decides.
 * @type {[string, string[]][]}
 */
const MAY_IMPORT = [
  ['src-shared/math/', []],
  ['src-shared/model/', ['src-shared/math/']],
  ['src-shared/sim/', ['src-shared/math/', 'src-shared/model/']],
  ['src-shared/feel/', ['src-shared/math/', 'src-shared/model/', 'src-shared/sim/']],
  ['src-shared/analysis/', ['src-shared/math/', 'src-shared/model/', 'src-shared/sim/']],
  ['src-shared/', []],
  ['src-main/', ['src-shared/', 'content/', 'schemas/', 'package.json']],
  ['src-renderer/art/', ['src-shared/', 'content/']],
  ['src-renderer/feel/', ['src-shared/', 'src-renderer/art/']],
  ['src-renderer/play/', ['src-shared/', 'src-renderer/art/', 'src-renderer/feel/']],
  ['src-renderer/player/', ['src-shared/', 'src-renderer/art/', 'src-renderer/feel/', 'src-renderer/play/']],
  ['src-renderer/', ['src-shared/', 'content/', 'schemas/']],
];

/**
 * Packages that belong to one folder.
 * @type {[RegExp, string][]}
 */
const ONLY_IN = [
  [/^@dimforge\//, 'src-shared/sim/physics/'],
  [/^electron$/, 'src-main/electron/'],
  [/^(node:|ajv)/, 'src-main/'],
  [/^(react|konva|zustand)/, 'src-renderer/'],
];

/** The engines agree on these to the last bit. */
const PORTABLE_MATH = new Set([
  'abs',
  'ceil',
  'floor',
  'fround',
  'imul',
  'max',
  'min',
  'round',
  'sign',
  'sqrt',
  'trunc',
  'PI',
  'SQRT2',
  'SQRT1_2',
]);

/** @param {string} path @returns {string} */
function fromRoot(path) {
  return relative(root, path).replaceAll('\\', '/');
}

/** @param {string} filename @param {string} specifier @returns {string | null} */
export function layerFault(filename, specifier) {
  const file = fromRoot(filename);
  const [folder, allowed] = MAY_IMPORT.find(([prefix]) => file.startsWith(prefix)) ?? [];
  if (!folder || !allowed) return null;
  if (!specifier.startsWith('.')) {
    const [, home] = ONLY_IN.find(([pattern]) => pattern.test(specifier)) ?? [];
    return home && !file.startsWith(home) ? `Only ${home} may import ${specifier}.` : null;
  }
  const target = fromRoot(resolve(dirname(filename), specifier));
  return [folder, ...allowed].some((prefix) => target.startsWith(prefix))
    ? null
    : `${folder} may not import ${target}.`;
}

/** @type {Rule} */
const layers = {
  create(context) {
    /** @param {Node} node */
    const check = (node) => {
      const message =
        typeof node.source?.value === 'string' && layerFault(context.filename, node.source.value);
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

/** @type {Rule} */
const deterministic = {
  create(context) {
    /** @param {Node} node @param {string} what */
    const forbid = (node, what) =>
      context.report({ node, message: `${what} differs between runs, engines or locales.` });
    /** @param {Node} node */
    const checkOperator = (node) => {
      if (node.operator?.startsWith('**')) forbid(node, '**');
    };
    return {
      BinaryExpression: checkOperator,
      AssignmentExpression: checkOperator,
      MemberExpression(node) {
        const name = node.property?.name ?? '';
        if (node.object?.name === 'Math' && !PORTABLE_MATH.has(name)) forbid(node, `Math.${name}`);
        if (/locale/i.test(name)) forbid(node, name);
      },
      Identifier(node) {
        if (node.name && ['Date', 'Intl', 'performance'].includes(node.name)) forbid(node, node.name);
      },
    };
  },
};

export default { meta: { name: 'topple' }, rules: { layers, deterministic } };
