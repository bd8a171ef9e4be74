import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_BUDGET } from '../../src-shared/analysis/solve.ts';

export function wholeNumber(low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${low} to ${high}.`);
  };
}

export function splitList(text: string): string[] {
  return text.split(',').map((name) => name.trim());
}

export function listOption(flag: string, description: string, choices: readonly string[]): Option {
  const parse = (text: string): string[] => {
    const names = splitList(text.toLowerCase());
    const unknown = names.find((name) => !choices.includes(name));
    if (unknown === undefined) return names;
    throw new InvalidArgumentError(`"${unknown}" is not one of ${choices.join(', ')}.`);
  };
  return new Option(`${flag} <list>`, `${description}: ${choices.join(', ')}`)
    .argParser(parse)
    .default([], 'any');
}

export function workersOption(): Option {
  return new Option('--workers <n>', 'threads (default: one a core); the result is the same').argParser(
    wholeNumber(1, 256),
  );
}

export function budgetOption(description: string): Option {
  return new Option('--budget <shots>', description)
    .argParser(wholeNumber(1, 10_000_000))
    .default(DEFAULT_BUDGET);
}
