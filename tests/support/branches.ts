import { expect } from 'vitest';
import { setUpMerging } from '../../src-main/git/merge-setup.ts';
import { inspectConflict, resolveConflict } from '../../src-main/project/conflicts.ts';
import { Project } from '../../src-main/project/project.ts';
import type { Side } from '../../src-shared/model/merge-versions.ts';
import { git } from './git.ts';

export type Change = (project: Project) => unknown;

/** Commits the project, then a change on the branch `theirs` and another on `main`, which is left checked out. */
export async function branch(
  root: string,
  ours: Change,
  theirs: Change,
  { driver = false, top = root } = {},
) {
  const project = await Project.open(root);
  const commit = () => [git(top, 'add', '-A'), git(top, 'commit', '--allow-empty', '-m', 'Change')];
  git(top, 'init', '-b', 'main');
  if (driver) await setUpMerging(root);
  commit();
  git(top, 'checkout', '-b', 'theirs');
  await theirs(project);
  commit();
  git(top, 'checkout', 'main');
  await ours(project);
  commit();
  return project;
}

/** As `git status` lists them, with the level list first, which is where the editor starts. */
export function unmerged(root: string): string[] {
  const files = git(root, 'diff', '--name-only', '--relative', '--diff-filter=U', '-z')
    .stdout.split('\0')
    .filter(Boolean);
  return files.sort((a, b) => Number(b === 'levels.json') - Number(a === 'levels.json'));
}

/** Resolves a file with one answer for each question. Returns the questions as the designer reads them. */
export async function resolve(project: Project, file: string, ...answers: Side[]) {
  const { revision, conflicts } = await inspectConflict(project, file);
  const questions = conflicts.map(({ place, ours, theirs }) => [place.join(' › '), ours, theirs]);
  expect(questions).toHaveLength(answers.length);
  const choices = Object.fromEntries(conflicts.map(({ key }, index) => [key, answers[index]!]));
  await resolveConflict(project, file, revision, choices);
  return questions;
}
