import { watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SCENE } from '../../../src-main/documents/formats.ts';
import { canonicalText } from '../../../src-main/documents/write.ts';
import type { Api } from '../../../src-shared/api/requests.ts';
import { seededRandom } from '../../../src-shared/math/random.ts';
import { serveEditor } from '../../support/cli.ts';
import { jsonOf, put, putProject, scratchFolder, textOf } from '../../support/files.ts';
import { levelOf, tower } from '../../support/levels.ts';

const KILLS = Number(process.env['TOPPLE_KILLS'] ?? 1000);
/** Kills of one project. Each batch has a data folder of its own, so that launches do not slow down as it fills. */
const BATCH = 25;
const FILE = 'levels/one.scene';

/** The host's requests, sent as a tab sends them. */
function clientOf(address: string): Api {
  const { origin, hash } = new URL(address);
  const headers = { authorization: `Bearer ${hash.replace('#token=', '')}` };
  return new Proxy({} as Api, {
    get:
      (_api, name: string) =>
      async (...args: unknown[]) => {
        const response = await fetch(`${origin}/api/${name}`, {
          method: 'POST',
          headers,
          body: JSON.stringify(args),
        });
        const answer = (await response.json()) as { ok: boolean; value: unknown };
        if (!answer.ok) throw new Error(JSON.stringify(answer));
        return answer.value;
      },
  });
}

/** Resolves when a file whose name matches appears in the folder. */
function appears(folder: string, name: RegExp, signal: AbortSignal) {
  return new Promise<null>((resolve) =>
    watch(folder, { signal }, (_event, file) => name.test(file ?? '') && resolve(null)),
  );
}

/** Each version has a name of its own. Returns how often the save that was cut short had replaced the file. */
async function killRepeatedly(kills: number, seed: number) {
  const [home, random] = [scratchFolder(), seededRandom(seed)];
  const root = putProject({ one: levelOf(tower(12)) });
  const path = join(root, FILE);
  const level = { ...levelOf(tower(12)).scene, id: 'level_one' };
  const version = (name: string) => ({ ...level, name });
  /** Versions that no later edit was made from: those from outside, and each editor's last. */
  const mustSurvive: string[] = [];
  let [killed, replaced, edits, saveTime] = [0, 0, 0, 30];
  let unsaved: string[] = [];

  for (;;) {
    const host = await serveEditor(home, root, '--port', '0');
    try {
      const api = clientOf(host.address);
      await api.startingProject();
      const copies = await api.recoveryCopies(root);
      expect(copies.map(({ name }) => name)).toEqual(unsaved);
      for (const { id } of copies) await api.setAsideRecovery(root, id);
      if (killed === kills) {
        const kept = [jsonOf(path).name, ...(await api.keptWork(root)).map(({ name }) => name)];
        expect(mustSurvive.filter((name) => !kept.includes(name))).toEqual([]);
        return replaced;
      }

      if (random() < 0.3) {
        // What the other program replaces is not Topple's to keep.
        if (mustSurvive.includes(jsonOf(path).name))
          mustSurvive.splice(mustSurvive.indexOf(jsonOf(path).name), 1);
        mustSurvive.push(`Outside ${killed}`);
        put(path, canonicalText(SCENE, version(`Outside ${killed}`)));
      }
      let { revision, scene: base } = await api.openLevel(root, FILE);
      // It saves until a save is cut short: at a random time, as its temporary file appears, or as that is renamed.
      const sign = [null, null, /\.tmp-/, /\.scene$/][killed % 4];
      for (;;) {
        const [before, value] = [textOf(path), version(`Edit ${++edits}`)];
        await api.keepRecovery(root, { kind: 'level', file: FILE, name: value.name, value, base, revision });
        const [started, watching] = [performance.now(), new AbortController()];
        const moment = sign
          ? appears(join(root, 'levels'), sign, watching.signal)
          : pause(random() * saveTime * 1.2, null);
        const saving = api.saveLevel(root, FILE, value, revision);
        const answer = await Promise.race([saving, moment]).finally(() => watching.abort());
        if (answer !== null) {
          [revision, base, saveTime] = [answer, value, performance.now() - started];
          await api.dropRecovery(root, FILE, false);
          continue;
        }
        const acknowledged = saving.then(
          () => true,
          () => false,
        );
        await host.stop();
        const after = canonicalText(SCENE, value);
        expect((await acknowledged) ? [after] : [before, after]).toContain(textOf(path));
        unsaved = textOf(path) === after ? [] : [value.name];
        if (unsaved.length === 0) replaced++;
        if (sign) saveTime = performance.now() - started;
        mustSurvive.push(value.name);
        killed++;
        break;
      }
    } finally {
      await host.stop();
    }
  }
}

test(`the host, killed ${KILLS} times during saves, loses nothing`, { tags: 'slow' }, async () => {
  let [batches, replaced] = [0, 0];
  const lane = async () => {
    while (batches * BATCH < KILLS) {
      const cutLate = await killRepeatedly(BATCH, ++batches);
      replaced += cutLate;
    }
  };
  // A third keeps two cores busy while the others wait for the disk.
  await Promise.all([lane(), lane(), lane()]);
  // The kills fell on both sides of the rename.
  expect(replaced).toBeGreaterThan(0);
  expect(replaced).toBeLessThan(KILLS);
});
