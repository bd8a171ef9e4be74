import { Cancelled } from '../src-shared/analysis/pool.ts';
import { ToppleError, type Failure } from '../src-shared/api/failure.ts';
import { describeProblem, messageOf, type Problem } from '../src-shared/model/problem.ts';

const SYSTEM_REASONS: Record<string, string> = {
  ENOENT: 'it does not exist',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it locked',
  EBUSY: 'another program has it locked',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the system does not allow a file so large',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is a file, not a folder',
  EEXIST: 'a file is in the way',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its links go round in a circle',
};

export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error && 'code' in error ? String(error.code) : undefined;
}

/** Runs a file operation, and turns its failure into "Could not <verb> <path>: <reason>." */
export async function explained<Result>(
  verb: string,
  path: string,
  operation: () => Promise<Result>,
): Promise<Result> {
  try {
    return await operation();
  } catch (error) {
    const code = systemCode(error);
    if (code === undefined) throw error;
    throw new ToppleError(
      'file_system',
      `Could not ${verb} ${path}: ${SYSTEM_REASONS[code] ?? messageOf(error)}.`,
    );
  }
}

export function invalid(problems: Problem[]): ToppleError {
  return new ToppleError('invalid', problems.map(describeProblem).join('\n'), problems);
}

export function refused(message: string): ToppleError {
  return new ToppleError('refused', message);
}

export function toFailure(error: unknown): Failure {
  if (error instanceof ToppleError)
    return { code: error.code, message: error.message, problems: error.problems, root: error.root };
  if (error instanceof Cancelled) return { code: 'cancelled', message: error.message, problems: [] };
  return { code: systemCode(error) ? 'file_system' : 'internal', message: messageOf(error), problems: [] };
}

export function problemsOf(error: unknown, file: string): Problem[] {
  const { problems, message } = toFailure(error);
  return problems.length > 0 ? problems : [{ file, message }];
}
