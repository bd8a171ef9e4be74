/** The builds of Science Birds whose blocks differ in size. */
export const BUILDS = ['classic', 'phy-q', 'chatgpt4pcg'] as const;

export type Build = (typeof BUILDS)[number];

export const BUILD_NAMES: Record<Build, string> = {
  classic: 'Classic',
  'phy-q': 'Phy-Q',
  chatgpt4pcg: 'ChatGPT4PCG',
};

/** Which build a level's blocks were sized for. `auto` detects it from each file. */
export type SizeTable = Build | 'auto';
