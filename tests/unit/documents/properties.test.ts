import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MANIFEST, PROP, SCENE, TUNING, type Format } from '../../../src-main/documents/formats.ts';
import { readDocument, readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { readScienceBirds } from '../../../src-main/exchange/science-birds/importer.ts';
import { ToppleError } from '../../../src-shared/api/failure.ts';
import { BIRD_KINDS, COLLISION_LAYERS, MATERIALS, PIG_SIZES } from '../../../src-shared/model/scene.ts';
import { fixture, ROOT, textOf } from '../../support/files.ts';

const FILES: [string, Format<unknown>, string][] = [
  ['scene', SCENE, textOf(fixture('samples/missing-asset.scene'))],
  ['prop', PROP, textOf(join(ROOT, 'content/props/pot.prop'))],
  ['manifest', MANIFEST, textOf(join(ROOT, 'content/samples/first-steps/levels.json'))],
  ['tuning', TUNING, '{"materials": {"wood": {"mass": 4}}, "launch": {"speed": 1800}}'],
];

test.each(FILES)(
  'twenty load and save cycles of a %s give no diff, from any encoding or line end',
  (_, format, text) => {
    const resave = (content: string | Uint8Array) =>
      canonicalText(format, readDocument(format, Buffer.from(content), '').value);
    const first = resave(text);
    let latest = first;
    for (let cycle = 0; cycle < 20; cycle++) latest = resave(latest);
    expect(latest).toBe(first);
    expect(resave(Buffer.from(`\ufeff// note\n${text}`.replaceAll('\n', '\r\n'), 'utf16le'))).toBe(first);
  },
);

test('generated scenes lose nothing in a round trip', () => {
  const number = fc.double({ min: -1e6, max: 1e6, noNaN: true });
  const point = fc.tuple(number, number);
  const text = fc.string({ unit: 'grapheme' });
  const common = {
    name: text,
    properties: fc.dictionary(text, fc.jsonValue({ maxDepth: 2 })),
    x_unknown: fc.jsonValue({ maxDepth: 2 }),
    position: point,
  };
  const entry = (type: string, more: object, requiredKeys: string[] = []) =>
    fc.record<Record<string, unknown>>(
      { type: fc.constant(type), ...common, ...more },
      { requiredKeys: ['type', 'position', ...requiredKeys] },
    );
  const object = fc.oneof(
    entry(
      'prop',
      {
        asset_id: fc.constant('res://é/ü.prop'),
        rotation: number,
        material: fc.constantFrom(...MATERIALS),
        roles: fc.record({ collides_with: fc.subarray(COLLISION_LAYERS), grip: text }),
        wobble_on_impact: fc.boolean(),
      },
      ['asset_id'],
    ),
    entry('pig', { size: fc.constantFrom(...PIG_SIZES) }),
    entry('slingshot', { birds: fc.array(fc.constantFrom(...BIRD_KINDS)) }),
    entry('windmill', { sails: fc.nat() }),
  );
  fc.assert(
    fc.property(fc.array(object), text, (objects, name) => {
      const source = JSON.stringify({
        version: '1.4',
        name,
        objects: objects.map((each, i) => ({ ...each, stage_object_id: `id${i}` })),
      });
      const saved = canonicalText(SCENE, readText(SCENE, source, '').value);
      expect(JSON.parse(saved)).toMatchObject(JSON.parse(source));
      expect(canonicalText(SCENE, readText(SCENE, saved, '').value)).toBe(saved);
    }),
    { numRuns: 200 },
  );
});

const READERS: [string, Uint8Array, (bytes: Uint8Array) => unknown][] = [
  ...FILES.map(([name, format, text]): (typeof READERS)[number] => [
    name,
    Buffer.from(text),
    (bytes) => canonicalText(format, readDocument(format, bytes, 'the.file').value),
  ]),
  [
    'Science Birds level',
    readFileSync(fixture('science-birds/yard.xml')),
    (bytes) =>
      readText(
        SCENE,
        canonicalText(SCENE, readScienceBirds(bytes, 'the.file', 'auto').scene),
        'its own output',
      ),
  ],
];

test.each(READERS)(
  'damaged bytes of a %s give a document or a clear error, and nothing else',
  (_, bytes, read) => {
    const tokens = fc
      .constantFrom(
        'null',
        '{}',
        '[]',
        '"',
        '-',
        '1e999',
        '0',
        'true',
        '/*',
        '"__proto__"',
        '<',
        '\0',
        '\ud83d',
      )
      .map((token) => Array.from(Buffer.from(token)));
    const wound = fc.tuple(
      fc.noBias(fc.nat(bytes.length)),
      fc.oneof(fc.nat(12), fc.nat(bytes.length)),
      fc.oneof(tokens, fc.array(fc.nat(255), { maxLength: 3 })),
    );
    fc.assert(
      fc.property(fc.array(wound, { minLength: 1, maxLength: 3 }), (wounds) => {
        const damaged = wounds.reduce(
          (all, [at, removed, inserted]) => all.toSpliced(at, removed, ...inserted),
          Array.from(bytes),
        );
        try {
          read(Uint8Array.from(damaged));
        } catch (error) {
          expect(error).toBeInstanceOf(ToppleError);
          expect((error as Error).message).toMatch(/^the\.file.*\w{3,} \w+/);
        }
      }),
      { numRuns: 1000 },
    );
  },
);
