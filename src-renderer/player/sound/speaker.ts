import { addressAt, mediaOfArtwork, USUAL_VOLUME } from '../../../src-shared/model/pack-artwork.ts';
import { loadSound } from '../../audio/decode.ts';
import { openAudio, type AudioDevice } from '../../audio/device.ts';
import { fileOf, notesOf, type Sound } from '../../audio/sounds.ts';
import { currentArtwork } from '../../drawing/artwork.ts';
import { FULL_VOLUME, type Volume } from '../progress/volume.ts';
import { Music } from './music.ts';

/** Milliseconds. A collapse makes dozens of hits a tick, which would add up to a roar. */
const SHORTEST_REPEAT = 70;

export class Speaker {
  private device: AudioDevice | undefined;
  /** The project's effects by address, once they are decoded. Null for one that does not decode. */
  private readonly files = new Map<string, AudioBuffer | null>();
  private readonly lastPlayed = new Map<string | undefined, number>();
  private readonly music = new Music();
  private closed = false;

  constructor(
    private readonly isMuted: () => boolean,
    private readonly playersVolume: () => Volume = () => FULL_VOLUME,
  ) {}

  /** Decodes the project's effects, so that each is ready when its event comes. */
  preload(): void {
    const artwork = currentArtwork();
    const effects = mediaOfArtwork(artwork.choices).filter(
      ({ kind, slot }) => kind === 'sounds' && slot.group !== 'music',
    );
    for (const address of new Set(effects.flatMap(({ path }) => addressAt(artwork, 'sounds', path) ?? [])))
      void loadSound(address).then((buffer) => this.files.set(address, buffer));
  }

  /** Call this during a user gesture. If there is no audio, the game is silent. */
  readonly wake = (): void => {
    if (this.isMuted() || navigator.userActivation?.hasBeenActive === false) return;
    // Safari resumes a device only in the gesture's own turn.
    if (this.device) return void this.device.context.resume().catch(() => {});
    openAudio().then(
      (device) => {
        this.device = device;
        this.followSettings();
      },
      () => {},
    );
  };

  /** Call this when the player's mute or volume has changed. */
  readonly followSettings = (): void => {
    if (this.device && !this.closed) this.music.update(this.device, this.volumeOf('music'));
  };

  /** Holds all sound while the tab is hidden. Music then goes on from where it was. */
  readonly followVisibility = (): void => {
    const context = this.device?.context;
    void (document.hidden ? context?.suspend() : context?.resume())?.catch(() => {});
  };

  /** Loops an episode's music, by its path, or else the pack's. */
  playMusic(ofEpisode: string | undefined): void {
    const artwork = currentArtwork();
    this.music.choose(
      [ofEpisode, artwork.choices.music].flatMap((path) => addressAt(artwork, 'sounds', path) ?? []),
    );
    this.followSettings();
  }

  play(...sounds: Sound[]): void {
    for (const sound of sounds) {
      if (sound.after) setTimeout(() => this.start(sound), sound.after * 1000);
      else this.start(sound);
    }
  }

  close(): void {
    this.closed = true;
    this.music.choose([]);
  }

  private volumeOf(channel: keyof Volume): number {
    const designers = currentArtwork().choices.volume?.[channel] ?? USUAL_VOLUME[channel];
    return this.isMuted() ? 0 : designers * this.playersVolume()[channel];
  }

  private start(sound: Sound): void {
    const { device, lastPlayed } = this;
    const volume = (sound.volume ?? 1) * this.volumeOf('effects');
    // Sounds started while the device is suspended would all play at once when it resumes.
    if (this.closed || volume === 0 || device?.context.state !== 'running') return;
    const [address, notes] = [fileOf(currentArtwork(), sound), notesOf(currentArtwork(), sound)];
    // Count a tune apart from single notes, or a goal's last tick would silence the win that it brings.
    const key = address ?? (notes.length === 1 ? notes[0]!.voice : sound.event);
    if (performance.now() - (lastPlayed.get(key) ?? -Infinity) < SHORTEST_REPEAT) return;
    lastPlayed.set(key, performance.now());
    // A file that is still being decoded is skipped.
    const file = address === undefined ? null : this.files.get(address);
    if (file) device.playFile(file, { ...sound, volume });
    else if (file === null) device.playNotes(notes, { ...sound, volume });
  }
}
