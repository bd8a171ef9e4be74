import { createScene } from '../../src-shared/model/create.ts';
import { newId } from './ids.ts';
import { Project } from './project.ts';

/** A new project with one level, ready to build in. */
export async function createStarterProject(folder: string, name: string): Promise<Project> {
  const project = await Project.create(folder, name);
  await project.addLevel(createScene('Level 1', newId), null);
  return project;
}
