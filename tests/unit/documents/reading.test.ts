import { describe, expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { readDocument, readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { fixture, textOf } from '../../support/files.ts';

const TOWER = textOf(fixture('samples/first-tower.scene')).replace('First tower', 'Tür 塔');
const read = (content: string | Uint8Array) => readDocument(SCENE, Buffer.from(content), 'a.scene');
const resave = (text: string) => canonicalText(SCENE, read(text).value);
const sceneWith = (...objects: object[]) => JSON.stringify({ version: '1.4', objects });

describe('ordinary variations load with the same result', () => {
  test.each<[string, string | Uint8Array]>([
    ['a BOM', `\ufeff${TOWER}`],
    ['UTF-16 LE', Buffer.from(`\ufeff${TOWER}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${TOWER}`, 'utf16le').swap16()],
    ['CRLF', TOWER.replaceAll('\n', '\r\n')],
    ['comments', `// mine\n${TOWER.replace('"rules"', '/* none */ "rules"')}`],
    ['trailing commas', TOWER.replace('"small"}', '"small",},')],
    ['a version typed as a number', TOWER.replace('"1.4"', '1.4')],
    ['backslashes', TOWER.replaceAll('content/props/', 'content\\\\props\\\\')],
    [
      'other letter case',
      TOWER.replaceAll('"wood"', '"Wood"').replaceAll('"prop"', '"PROP"').replaceAll('"birds"]', '"Birds"]'),
    ],
  ])('%s', (_, content) => {
    expect(read(content).value).toEqual(read(TOWER).value);
  });

  test('a replacement character that the file really holds is text like any other', () => {
    expect(read(TOWER.replace('塔', '\ufffd')).value.name).toContain('\ufffd');
  });

  test('a save that would drop comments is warned of', () => {
    expect(read(`\n// mine\n${TOWER}`).warnings).toMatchObject([
      { line: 2, message: expect.stringContaining('comments') },
    ]);
  });
});

describe('refusals name the cause', () => {
  const pig = { type: 'pig', stage_object_id: 'pig', position: [0, 0] };
  const terrain = (points: number[][]) => ({ type: 'terrain', stage_object_id: 'ground', points });

  test.each<[string | Uint8Array, RegExp]>([
    [Buffer.from(TOWER.replace(' 塔', ''), 'latin1'), /a\.scene:3:\d+: .*Windows-1252/],
    [Buffer.from('{"version": "1.4"}', 'utf16le'), /a\.scene:1:2: .*UTF-16 with no byte order mark/],
    [Buffer.from('fffe00007b0000007d000000', 'hex'), /UTF-32/],
    [Buffer.alloc(4096), /damaged, or is not UTF-8 text/],
    [Buffer.from(TOWER).subarray(0, Buffer.from(TOWER).indexOf('塔') + 1), /ends early/],
    ['', /empty/],
    ['[1]', /not a scene/],
    ['{"objects": []}', /"version" is missing/],
    ['{"version": "0.9", "objects": []}', /one of 1\.0, 1\.1/],
    ['{"version": "1.10", "objects": <new syntax>', /newer Topple/],
    [TOWER.replace('"rules": []', '"name": "Again"'), /:5:.*"name" is given twice/],
    [TOWER.replace('1080],', '1080]'), /:5:.*Expected a comma/],
    [TOWER.replace('res://content', 'res://../..'), /leads out of the project/],
    [sceneWith({ ...pig, position: undefined }), /"position" is missing/],
    [sceneWith({ ...pig, position: [0, 1_000_001] }), /position\[1\].*at most 1,000,000/],
    [sceneWith({ ...pig, scale: [0, 1] }), /other than zero/],
    [
      sceneWith(
        terrain([
          [0, 0],
          [9, 9],
          [9, 0],
          [0, 9],
        ]),
      ),
      /crosses itself/,
    ],
    [sceneWith(terrain(Array.from({ length: 4097 }, (_, i) => [i, i % 2]))), /limit of 4,096/],
    [JSON.stringify({ version: '1.4', objects: Array.from({ length: 50_001 }, () => 0) }), /limit is 50,000/],
    [`{"version": "1.4", "objects": [], "deep": ${'['.repeat(100_000)}`, /limit is 64/],
  ])('%#: %2$s', (content, message) => {
    expect(() => read(content)).toThrow(message);
  });
});

describe('nothing is dropped', () => {
  const text = JSON.stringify({
    version: '1.4',
    extra: 1,
    objects: [
      {
        type: 'prop',
        stage_object_id: 'a',
        asset_id: 'res://a.prop',
        position: [0.123456, 2],
        roles: { grip: [1] },
        rotaton: 5,
        properties: { loot: { gold: 3 } },
        parent: 'gone',
      },
      { type: 'windmill', stage_object_id: 'b', sails: 4 },
    ],
  }).replace('"extra"', '"__proto__":{"polluted":true},"extra"');

  test('unknown keys and types, and unedited decimals, are saved back', () => {
    const saved = JSON.parse(resave(text));
    expect(saved).toMatchObject(JSON.parse(text));
    expect(Object.keys(saved)).toContain('__proto__');
    expect('polluted' in read(text).value).toBe(false);
  });

  test('a near miss, a dangling reference and an unknown type each warn', () => {
    expect(read(text).warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('Did you mean "rotation"'),
      expect.stringContaining('no group "gone"'),
      expect.stringContaining('"windmill"'),
    ]);
  });
});

describe('output is canonical', () => {
  test('key order and layout in the source do not show', () => {
    const reversed = JSON.stringify(
      JSON.parse(TOWER),
      (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value,
      4,
    );
    expect(resave(reversed)).toBe(resave(TOWER));
    expect(resave(resave(TOWER))).toBe(resave(TOWER));
  });

  test('moving one prop changes one line', () => {
    const { value: scene } = readText(SCENE, TOWER, '');
    const moved = {
      ...scene,
      objects: scene.objects.map((object, i) =>
        i === 3 ? { ...object, position: [1, 2] as [number, number] } : object,
      ),
    };
    const before = canonicalText(SCENE, scene).split('\n');
    expect(
      canonicalText(SCENE, moved)
        .split('\n')
        .filter((line, i) => line !== before[i]),
    ).toHaveLength(1);
  });
});
