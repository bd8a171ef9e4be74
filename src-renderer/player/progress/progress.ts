import { isJsonObject, type JsonObject } from '../../../src-shared/model/json.ts';

export interface LevelRecord {
  /** The highest score of a win. */
  best: number;
  /** 0 until it is won. */
  stars: number;
  /** Games played to their end, or visits to a scene that has none. */
  tries: number;
}

export interface PastResult {
  level: string;
  /** 0 for a loss. */
  stars: number;
  score: number;
  /** Milliseconds since 1970. */
  time: number;
}

/** Records of levels that the pack no longer has are kept, in case it has them again. */
export interface Progress {
  levels: Map<string, LevelRecord>;
  /** The latest first. */
  history: PastResult[];
  /** The lessons that need not be shown again. */
  learnt: string[];
}

export const NO_PROGRESS: Progress = { levels: new Map(), history: [], learnt: [] };

export const MOST_RESULTS = 200;

const LATEST_TIME = 8.64e15;

export function recordOf({ levels }: Progress, key: string): LevelRecord {
  return levels.get(key) ?? { best: 0, stars: 0, tries: 0 };
}

export function withTry(progress: Progress, key: string, stars = 0, score = 0): Progress {
  const before = recordOf(progress, key);
  const record = {
    best: stars > 0 ? Math.max(before.best, score) : before.best,
    stars: Math.max(before.stars, stars),
    tries: before.tries + 1,
  };
  return { ...progress, levels: new Map(progress.levels).set(key, record) };
}

export function withResult(progress: Progress, result: PastResult): Progress {
  return {
    ...withTry(progress, result.level, result.stars, result.score),
    history: [result, ...progress.history].slice(0, MOST_RESULTS),
  };
}

export function withLessons(progress: Progress, lessons: string[]): Progress {
  return { ...progress, learnt: [...new Set([...progress.learnt, ...lessons])] };
}

export function progressToText({ levels, history, learnt }: Progress): string {
  const records = [...levels].map(([level, record]) => ({ level, ...record }));
  return JSON.stringify({ version: 1, levels: records, history, learnt });
}

function isAmount(value: unknown, most = Number.MAX_SAFE_INTEGER): value is number {
  return typeof value === 'number' && value >= 0 && value <= most;
}

function isStarCount(value: unknown): value is number {
  return isAmount(value, 3) && Number.isInteger(value);
}

function objectsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isJsonObject) : [];
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Parses saved progress from any text, keeping each entry that is valid. */
export function progressFromText(text: string): Progress {
  const saved = parsed(text);
  if (!isJsonObject(saved)) return NO_PROGRESS;
  const levels = objectsIn(saved['levels']).flatMap(({ level, best, stars, tries }) =>
    typeof level === 'string' && isAmount(best) && isStarCount(stars) && isAmount(tries)
      ? [[level, { best, stars, tries }] as const]
      : [],
  );
  const history = objectsIn(saved['history']).flatMap(({ level, stars, score, time }) =>
    typeof level === 'string' && isStarCount(stars) && isAmount(score) && isAmount(time, LATEST_TIME)
      ? { level, stars, score, time }
      : [],
  );
  const learnt = Array.isArray(saved['learnt']) ? saved['learnt'] : [];
  return {
    levels: new Map(levels),
    history: history.slice(0, MOST_RESULTS),
    learnt: learnt.filter((lesson) => typeof lesson === 'string'),
  };
}
