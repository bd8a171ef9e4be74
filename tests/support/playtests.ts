// Playtests by scripted players. Each file says so, and the editor shows it.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { withAimingError } from '../../src-shared/analysis/bot/aiming-error.ts';
import { randomGame } from '../../src-shared/analysis/bot/random-player.ts';
import { fingerprintOf } from '../../src-shared/analysis/fingerprint.ts';
import { attemptOf } from '../../src-shared/analysis/jobs/play.ts';
import { seededRandom } from '../../src-shared/math/random.ts';
import { newPlaytest } from '../../src-shared/model/playtest.ts';
import type { Level, Playtest, PlaytestAttempt, PlaytestLevel, Shot } from '../../src-shared/model/scene.ts';
import { blueprintOf } from '../../src-shared/sim/blueprint.ts';
import { withRun } from '../../src-shared/sim/run.ts';
import { playShots } from '../../src-shared/sim/slingshot/shot-player.ts';
import { start } from './runs.ts';

/** With shots to spare and no win, the attempt is one that was left. */
export function scriptedAttempt(level: Level, shots: Shot[]): PlaytestAttempt {
  return withRun(start(level), (run) => {
    playShots(run, shots);
    const { outcome, score, hash, shots: played } = attemptOf(run);
    return {
      fingerprint: fingerprintOf(level),
      outcome: outcome ?? 'left',
      score,
      ticks: run.tick,
      hash,
      shots: played,
    };
  });
}

export function scriptedLevel(
  level: Level,
  games: Shot[][],
  opinion: Partial<PlaytestLevel> = {},
): PlaytestLevel {
  const attempts = games.map((shots) => scriptedAttempt(level, shots));
  return {
    level: level.scene.id!,
    name: level.scene.name,
    fingerprint: fingerprintOf(level),
    attempts,
    ...opinion,
  };
}

export function scriptedPlaytest(pack: string, name: string, levels: PlaytestLevel[]): Playtest {
  const revision = levels.flatMap(({ attempts }) => attempts).length;
  return { ...newPlaytest({ key: pack, name: pack }, `id of ${name}`, true), name, revision, levels };
}

/** Games as a script plays them: some at random, and then some near the proof. */
export function scriptedGames(level: Level, seed: number, atRandom: number, nearProof: number): Shot[][] {
  const random = seededRandom(seed);
  return [
    ...Array.from({ length: atRandom }, () => randomGame(blueprintOf(level), random)),
    ...withAimingError(level.scene.proof!.shots, nearProof, seed),
  ];
}

export async function dropFiles(page: Page, paths: string[]) {
  const files = paths.map((path) => ({ name: basename(path), base64: readFileSync(path, 'base64') }));
  await page.evaluate((dropped) => {
    const dataTransfer = new DataTransfer();
    for (const { name, base64 } of dropped)
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name),
      );
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}
