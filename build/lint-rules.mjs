// The project's own lint rules: which folder may import which, and what the simulation may not use.
import { readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{ type: string, name?: string, operator?: string, source?: { value: string } | null, object?: Node, property?: Node, callee?: Node, value?: unknown, left?: Node, right?: Node, expression?: Node, discriminant?: Node, cases?: { test: Node | null }[], elements?: Node[], arguments?: Node[], consequent?: Node, alternate?: Node, quasis?: { value: { raw: string } }[] }} Node */
/** @typedef {{ filename: string, report(problem: { node: Node, message: string }): void }} Context */
/** @typedef {{ create(context: Context): Record<string, (node: Node) => void> }} Rule */

const root = fileURLToPath(new URL('..', import.meta.url));

/** Each layer may import those listed before it. The last holds only the page's entry point. */
const RENDERER_LAYERS = [
  'src-renderer/drawing/',
  'src-renderer/audio/',
  'src-renderer/ui/',
  'src-renderer/editor/',
  'src-renderer/objects/',
  'src-renderer/features/',
  'src-renderer/app/',
  'src-renderer/',
];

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
  ['src-shared/words/', ['src-shared/math/', 'src-shared/model/']],
  ['src-shared/', []],
  ['src-main/', ['src-shared/', 'content/', 'schemas/', 'package.json']],
  ['src-renderer/player/', ['src-shared/', 'src-renderer/drawing/', 'src-renderer/audio/']],
  ['src-renderer/painter/', ['src-shared/', 'src-renderer/drawing/']],
  ['src-renderer/embed/', ['src-main/runtime/', 'src-renderer/drawing/', 'src-renderer/player/']],
  ['src-renderer/manual/', ['src-shared/']],
  ...RENDERER_LAYERS.map(
    /** @returns {[string, string[]]} */
    (layer, index) => [layer, ['src-shared/', 'content/', 'schemas/', ...RENDERER_LAYERS.slice(0, index)]],
  ),
];

/**
 * Packages that belong to one folder.
 * @type {[RegExp, string][]}
 */
const ONLY_IN = [
  [/^@dimforge\//, 'src-shared/sim/physics/'],
  [/^electron$/, 'src-main/electron/'],
  [/^@napi-rs\//, 'src-renderer/painter/'],
  [/^(node:(?!worker_threads)|ajv)/, 'src-main/'],
  [/^(react|konva|zustand)/, 'src-renderer/'],
];

/** The members of `Math` that give bit-identical results in every JS engine. */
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

/** Play pack shows the game inside the editor. */
const PLAY_PACK = 'src-renderer/features/play-pack/';
const PLAYER_ENTRY = 'src-renderer/player/mount.tsx';

/**
 * The folder of the feature or the object type that a file belongs to. Others use it only through its index.ts, which
 * lists its feature.ts and so all of it. A ring of features is therefore a cycle of files, which lint refuses.
 * @param {string} path @returns {string | undefined}
 */
function unitOf(path) {
  return /^src-renderer\/(features|objects)\/[^/]+\//.exec(path)?.[0];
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
  if (
    ![folder, ...allowed].some((prefix) => target.startsWith(prefix)) &&
    !(file.startsWith(PLAY_PACK) && target === PLAYER_ENTRY)
  )
    return `${folder} may not import ${target}.`;
  const unit = unitOf(target);
  return unit && unit !== unitOf(file) && target !== `${unit}index.ts`
    ? `Import ${unit} through its index.ts.`
    : null;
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

/**
 * Whether running this expression subscribes, listens or sets a timer.
 * @param {Node | null | undefined} node @returns {boolean}
 */
function startsSomething(node) {
  const name = node?.callee?.property?.name ?? node?.callee?.name ?? '';
  return /^(subscribe|addEventListener|listen|listenTo|follow|setTimeout|setInterval|matchMedia)$/.test(name);
}

/** @type {Rule} */
const startsNothing = {
  create(context) {
    /** @param {Node} node */
    const forbid = (node) =>
      context.report({ node, message: "Nothing starts on import. Do this in a feature's start." });
    return {
      'Program > ExpressionStatement': forbid,
      'Program > VariableDeclaration > VariableDeclarator > CallExpression, Program > ExportNamedDeclaration > VariableDeclaration > VariableDeclarator > CallExpression'(
        node,
      ) {
        if (startsSomething(node)) forbid(node);
      },
    };
  },
};

/** @type {{ definitions: { KnownObject: { allOf: { if: { properties: { type: { const: string } } } }[] } } }} */
const sceneSchema = JSON.parse(readFileSync(resolve(root, 'schemas/scene.schema.json'), 'utf8'));

const OBJECT_TYPES = [
  ...sceneSchema.definitions.KnownObject.allOf.map((branch) => branch.if.properties.type.const),
  'placeholder',
];

/** Whether this is `type`, `x.type` or `x?.type`. @param {Node | undefined} node @returns {boolean} */
function readsType(node) {
  return node?.type === 'ChainExpression'
    ? readsType(node.expression)
    : (node?.property ?? node)?.name === 'type';
}

/**
 * A test of an object's `type` still compiles when a type is added, and then treats the new one wrongly. Only a type's
 * own files, `objects/<type>.ts` and those in `objects/<type>/`, may make one.
 * @type {Rule}
 */
const noTypeTests = {
  create(context) {
    const [, own] = /\/objects\/([^/.]+)/.exec(fromRoot(context.filename)) ?? [];
    /** @param {Node | undefined} subject @param {(Node | null | undefined)[]} values */
    const check = (subject, values) => {
      const node = values.find((each) => each?.value !== own && OBJECT_TYPES.includes(String(each?.value)));
      if (node && readsType(subject))
        context.report({
          node,
          message: "Ask the object's definition, painter or view, and do not test its type.",
        });
    };
    return {
      BinaryExpression({ left, right }) {
        check(left, [right]);
        check(right, [left]);
      },
      SwitchStatement: ({ discriminant, cases = [] }) =>
        check(
          discriminant,
          cases.map(({ test }) => test),
        ),
      // As in `['prop', 'pig'].includes(object.type)`.
      CallExpression: (node) => check(node.arguments?.[0], node.callee?.object?.elements ?? []),
    };
  },
};

/** The attributes whose value a player sees or hears. */
const SHOWN_ATTRIBUTE = /^(label|title|alt|placeholder|aria-(label|description|valuetext|roledescription))$/;

/**
 * The literal texts that an expression may give as its value.
 * @param {Node | null | undefined} node @returns {string[]}
 */
function literalsIn(node) {
  if (!node) return [];
  if (node.quasis) return node.quasis.map(({ value }) => value.raw);
  if (node.type === 'JSXExpressionContainer') return literalsIn(node.expression);
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(literalsIn);
  if (node.type === 'LogicalExpression' || node.operator === '+')
    return [node.left, node.right].flatMap(literalsIn);
  return typeof node.value === 'string' ? [node.value] : [];
}

/** @type {Rule} */
const noLiteralText = {
  create(context) {
    /** @param {Node} node */
    const check = (node) => {
      if (literalsIn(node).some((text) => /\p{L}/u.test(text)))
        context.report({ node, message: 'Add this text to src-shared/words/texts.ts, and `say` its key.' });
    };
    return {
      JSXText: check,
      'JSXElement > JSXExpressionContainer, JSXFragment > JSXExpressionContainer': check,
      JSXAttribute(node) {
        const { name, value } = /** @type {{ name: Node, value: Node | null }} */ (
          /** @type {unknown} */ (node)
        );
        if (value && SHOWN_ATTRIBUTE.test(name.name ?? '')) check(value);
      },
    };
  },
};

export default {
  meta: { name: 'topple' },
  rules: {
    layers,
    deterministic,
    'starts-nothing': startsNothing,
    'no-type-tests': noTypeTests,
    'no-literal-text': noLiteralText,
  },
};
