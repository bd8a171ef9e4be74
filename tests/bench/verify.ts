import { BIN, topple } from '../support/cli.ts';
import { fixture } from '../support/files.ts';
import { RELEASE, releasedBin } from './release.ts';
import { median, millisecondsFor, printTable, printVerdict } from './report.ts';

const ROUNDS = 3;

/** As it was released, so that both versions verify the same levels. */
const CAMPAIGN = fixture('frozen-projects/campaign');

async function secondsFor(command: string, bin: string) {
  const milliseconds = await millisecondsFor(() => {
    const { status, stderr } = topple([command, CAMPAIGN], {}, bin);
    if (status !== 0) throw new Error(stderr);
  });
  return milliseconds / 1000;
}

export async function run() {
  const old = releasedBin();
  const rounds: number[][] = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push([
      await secondsFor('validate', BIN),
      await secondsFor('verify', BIN),
      await secondsFor('verify', old),
    ]);
  const [read, verified, before] = [0, 1, 2].map((column) => median(rounds.map((times) => times[column]!)));
  printTable(`The campaign's 63 levels, in seconds with start-up (median of ${ROUNDS})`, [
    ['topple validate, which only reads them', 'topple verify', `At ${RELEASE}`],
    [read!, verified!, before!].map((seconds) => seconds.toFixed(1)),
  ]);
  printVerdict('verified in under 20 s', verified! < 20);
  printVerdict(`no slower than at ${RELEASE} (${(verified! / before!).toFixed(2)}×)`, verified! <= before!);
}
