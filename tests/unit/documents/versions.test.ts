import { expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { readText } from '../../../src-main/documents/read.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { fingerprintOf } from '../../../src-shared/analysis/fingerprint.ts';
import { ground, levelOf, withScene } from '../../support/levels.ts';

const measured = levelOf([ground()], { stars: [1, 2, 3] });
const typed = withScene(measured, { stars_by: 'designer' });
const plainText = canonicalText(SCENE, measured.scene);
const typedText = canonicalText(SCENE, typed.scene);
const read = (text: string) => readText(SCENE, text, 'a.scene');

test('a scene is written as 1.5 only while it uses a key of 1.5', () => {
  expect([plainText, typedText].map((text) => JSON.parse(text).version)).toEqual(['1.4', '1.5']);
  expect(canonicalText(SCENE, { ...read(typedText).value, stars_by: undefined })).toBe(plainText);
});

test('either number is read as the same scene, and neither counts as old', () => {
  for (const version of ['"1.4"', '"1.5"', '1.5'])
    expect(read(typedText.replace('"1.5"', version))).toMatchObject({
      value: typed.scene,
      migratedFrom: null,
      warnings: [],
    });
});

test('a later version is refused by name', () => {
  expect(() => read(typedText.replace('"1.5"', '"1.6"'))).toThrow(/version 1\.6.*reads up to 1\.5/);
});

test('typed stars leave the fingerprint alone', () => {
  expect(fingerprintOf(typed)).toBe(fingerprintOf(measured));
});
