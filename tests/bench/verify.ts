import { CAMPAIGN } from '../support/campaign.ts';
import { topple } from '../support/cli.ts';
import { median, millisecondsFor, printTable, printVerdict } from './report.ts';

const ROUNDS = 3;

async function secondsFor(...args: string[]) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    times.push(
      await millisecondsFor(() => {
        const { status, stderr } = topple(args);
        if (status !== 0) throw new Error(stderr);
      }),
    );
  }
  return median(times) / 1000;
}

export async function run() {
  const [read, verified] = [await secondsFor('validate', CAMPAIGN), await secondsFor('verify', CAMPAIGN)];
  printTable(`The campaign's 63 levels, in seconds with start-up (median of ${ROUNDS})`, [
    ['topple validate, which only reads them', 'topple verify'],
    [read.toFixed(1), verified.toFixed(1)],
  ]);
  printVerdict('verified in under 20 s', verified < 20);
}
