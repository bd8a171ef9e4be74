/** The player's own settings, each from 0 to 1. They scale the designer's. */
export interface Volume {
  effects: number;
  music: number;
}

export const FULL_VOLUME: Volume = { effects: 1, music: 1 };

export const VOLUME_CHANNELS = ['effects', 'music'] as const;

/** Full volume for anything but a number from 0 to 1. */
export function volumeFromText(text: string | null): number {
  const volume = Number.parseFloat(text ?? '');
  return volume >= 0 && volume <= 1 ? volume : 1;
}
