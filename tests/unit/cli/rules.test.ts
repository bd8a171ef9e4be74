import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import { loadPack } from '../../../src-main/runtime/index.ts';
import { add, every, reaches, rule } from '../../support/behaviours.ts';
import { toppleJson } from '../../support/cli.ts';
import { put, scratchFolder } from '../../support/files.ts';
import { ground, levelOf } from '../../support/levels.ts';

test(
  'the command line and the runtime tell of the same counters, points and messages',
  { tags: ['slow'] },
  async () => {
    const rules = [
      every(0.5, add('laps', 2)),
      rule(reaches('laps', 3), [{ do: 'points' }, { do: 'message', text: '{laps} laps' }]),
    ];
    const text = canonicalText(SCENE, levelOf([ground()], { rules }).scene);
    const told = [
      { tick: 30, id: 'rule#1', type: 'counter_changed', counter: 'laps', value: 2 },
      { tick: 60, id: 'rule#1', type: 'counter_changed', counter: 'laps', value: 4 },
      { tick: 60, id: 'rule#2', type: 'points', points: 1000, point: null },
      { tick: 60, id: 'rule#2', type: 'message', text: '4 laps', seconds: 3 },
    ];
    const isNew = ({ type }: { type: string }) => type !== 'rule_fired';

    const { json } = toppleJson('run', put(join(scratchFolder(), 'a.scene'), text), '--seconds', '1');
    expect([json.events.filter(isNew), json.counters]).toEqual([told, [{ name: 'laps', value: 4 }]]);

    const files: Record<string, string> = { 'levels.json': '["a.json"]', 'a.json': text };
    const game = (await loadPack((file) => files[file])).levels[0]!.start();
    const events = Array.from({ length: 60 }, () => game.step()).flat();
    expect([events.filter(isNew), game.counters(), game.hash()]).toEqual([told, json.counters, json.hash]);
    game.free();
  },
);
