import { expect, test } from 'vitest';
import { MANIFEST, PROP, SCENE, TUNING, type Format } from '../../../src-main/documents/formats.ts';
import { loadDocument } from '../../../src-main/documents/store.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { fixture, jsonOf } from '../../support/files.ts';

// These files are as Topple saved them. They never change: a new version gets a new file.
test.each<[string, Format<unknown>]>([
  ['scene-1.4.scene', SCENE],
  ['scene-1.4-rules.scene', SCENE],
  ['scene-1.4-use-spots.scene', SCENE],
  ['prop-1.0.prop', PROP],
  ['levels-1.0.json', MANIFEST],
  ['tuning-1.0.json', TUNING],
])('%s opens whole', async (name, format) => {
  const { value, warnings } = await loadDocument(format, fixture(`frozen/${name}`));
  expect(warnings).toEqual([]);
  expect(JSON.parse(canonicalText(format, value))).toMatchObject({
    ...jsonOf(fixture(`frozen/${name}`)),
    version: format.history.current,
  });
});
