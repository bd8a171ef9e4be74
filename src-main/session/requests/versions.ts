import type { Api } from '../../../src-shared/api/requests.ts';
import type { VersionRequests } from '../../../src-shared/api/versions.ts';
import { SCENE } from '../../documents/formats.ts';
import { readDocument } from '../../documents/read.ts';
import { refused } from '../../failure.ts';
import { commitsOf } from '../../git/history.ts';
import { readBlob } from '../../git/repository.ts';
import { Resources } from '../../project/resources.ts';
import type { OpenProject } from '../open-project.ts';
import { text, type Check } from './argument-checks.ts';

export const VERSION_ARGUMENTS: Record<keyof VersionRequests, Check[]> = {
  levelCommits: [text, text],
  levelAtCommit: [text, text, text],
};

export function versionRequests(opened: (root: string) => OpenProject): Pick<Api, keyof VersionRequests> {
  const commits = async (root: string, file: string): ReturnType<typeof commitsOf> =>
    commitsOf(await opened(root).project.pathOf(file));
  return {
    levelCommits: async (root, file) =>
      (await commits(root, file)).map(({ blob: _blob, ...commit }) => commit),
    levelAtCommit: async (root, file, commit) => {
      const found = (await commits(root, file)).find(({ id }) => id === commit);
      const bytes = found && (await readBlob(root, found.blob));
      if (!bytes) throw refused(`Git has no version of ${file} in that commit.`);
      const { value: scene } = readDocument(SCENE, bytes, `${file} in ${commit.slice(0, 7)}`);
      return { scene, assets: (await new Resources(root, 'forgiving').assetsOf(scene)).assets };
    },
  };
}
