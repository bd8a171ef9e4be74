import { loadSound } from '../../audio/decode.ts';
import type { AudioDevice, Playback } from '../../audio/device.ts';

/** Loops one piece at a time. Only that piece is kept decoded, since a minute of it takes 23 MB. */
export class Music {
  private wanted: string[] = [];
  private volume = 0;
  /** The piece that is playing or being decoded. */
  private current: { address: string; playback?: Playback } | undefined;

  /** The first of these addresses that decodes is played. If it is playing already, it plays on. */
  choose(addresses: string[]): void {
    this.wanted = addresses;
    if (this.current?.address === addresses[0]) return;
    this.current?.playback?.stop();
    this.current = undefined;
  }

  /** Sets the volume, and starts the chosen piece once it could be heard. */
  update(device: AudioDevice, volume: number): void {
    this.volume = volume;
    this.current?.playback?.setVolume(volume);
    const [address] = this.wanted;
    if (!this.current && address !== undefined && volume > 0) void this.start(device, address);
  }

  private async start(device: AudioDevice, address: string): Promise<void> {
    const piece: Music['current'] = (this.current = { address });
    const buffer = await loadSound(address);
    if (this.current !== piece) return;
    if (buffer) piece.playback = device.playLoop(buffer, this.volume);
    else {
      this.choose(this.wanted.slice(1));
      this.update(device, this.volume);
    }
  }
}
