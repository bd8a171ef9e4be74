import { expect, test } from 'vitest';
import { ARGUMENTS, checkRequest } from '../../../src-main/session/check-request.ts';

const SCENE = { name: 'One', objects: [{}] };
const COPY = { kind: 'level', file: 'a.scene', name: 'One', revision: null, value: SCENE, base: null };
const EXPORT = { folder: '/', name: 'Pack', format: 'zip', force: false };
const ITEM = { command: 'save', label: 'Save', shortcut: null, enabled: true, checked: null };
const nested = (item: object) => [{ label: 'File', groups: [[{ label: 'More', groups: [[item]] }]] }];
const mass = (to: number) => [{ path: ['materials', 'wood', 'mass'], from: null, to }];

test('every request has a schema that compiles, and that refuses an argument too many', () => {
  for (const [request, checks] of Object.entries(ARGUMENTS))
    expect(() => checkRequest(request, [...checks, ''])).toThrow(`${request} was given the wrong arguments`);
});

test.each<[string, unknown[], unknown]>([
  ['openProject', ['/'], { 0: '/', length: 1 }],
  ['openProject', ['/'], []],
  ['renamePack', ['/', ' a '], ['/', ' \n']],
  ['setMenu', [nested(ITEM)], [nested({ ...ITEM, enabled: 1 })]],
  ['keepRecovery', ['/', COPY], ['/', { ...COPY, value: { name: 'One', objects: [[]] } }]],
  ['keepRecovery', ['/', { ...COPY, kind: 'recipe', value: null }], ['/', { ...COPY, value: null }]],
  ['changeTuning', ['/', mass(2)], ['/', mass(NaN)]],
  ['exportProject', ['/', { ...EXPORT, images: undefined }], ['/', { ...EXPORT, images: 'linked' }]],
  ['resolveConflict', ['/', 'a', 'r', { x: 'ours' }], ['/', 'a', 'r', { x: 'both' }]],
  [
    'chooseImage',
    ['/', { group: 'pigs', name: 'large' }, null],
    ['/', { group: 'hit_sounds', name: 'wood' }, null],
  ],
])('%#: %s takes sound arguments and refuses others', (request, sound, unsound) => {
  expect(checkRequest(request, sound)).toEqual({ name: request, args: sound });
  expect(() => checkRequest(request, unsound)).toThrow('wrong arguments');
});
