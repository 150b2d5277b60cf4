// Sounds from files.
import { fetchFile, type LoadSettings, nameOf } from '../../sheets/fetch-file.ts';

/** How a {@link LoadedSound} is played. */
export interface VoiceSettings {
  /** How loud it is, from 0 to 1. It is 1 if left out. */
  volume?: number;
  /** Where it is heard, from -1 for all on the left to 1 for all on the right. */
  pan?: number;
  /** With 2 it is twice as fast, and an octave higher. */
  rate?: number;
  /**
   * Repeats it until it is stopped, even through a seek or a restart. It waits through a pause, and goes on from where
   * it was.
   */
  loop?: boolean;
}

/** Decoding needs a context, but one that plays nothing may be made before the player's first press. */
const DECODING = { length: 1, sampleRate: 48_000 };
/** A sudden change of volume would click. */
const GLIDE_S = 0.01;

/**
 * A sound file that has been decoded. It holds nothing that must be freed, and any number of games may share it.
 * @see {@link loadSound}
 */
export class LoadedSound {
  /** Its samples. */
  readonly buffer: AudioBuffer;
  /** How many times it may sound at once. One more stops the oldest. */
  readonly voices: number;

  /** @internal Use `loadSound`. */
  constructor(buffer: AudioBuffer, voices: number) {
    this.buffer = buffer;
    this.voices = voices;
  }

  /** @internal */
  createVoice(settings: VoiceSettings): Voice {
    return new Voice(this, settings);
  }
}

/**
 * One playing of a {@link LoadedSound}. Once it has ended, its methods do nothing.
 * @example
 * ```ts
 * const music = player.speaker.play(await loadSound('tune.mp3'), { loop: true });
 * music.adjust({ volume: 0.2 });
 * music.stop();
 * ```
 */
export class Voice {
  /** Whether it has finished, was stopped, or could not be heard when it was asked for. */
  ended = false;
  /** @internal The id of the match's event that it was played for. */
  cause: number | undefined;
  /** @internal */
  readonly sound: LoadedSound;
  /** @internal */
  readonly settings: VoiceSettings;
  private nodes: { source: AudioBufferSourceNode; gain: GainNode; panner: StereoPannerNode } | null = null;
  /** How far into the sound it was when the context's clock read `sinceS`. */
  private offsetS = 0;
  private sinceS = 0;

  /** @internal Use `Speaker.play`. */
  constructor(sound: LoadedSound, settings: VoiceSettings) {
    this.sound = sound;
    this.settings = { ...settings };
  }

  /** Changes its volume, pan or rate while it plays. */
  adjust(settings: Omit<VoiceSettings, 'loop'>): void {
    this.noteProgress();
    const { volume = 1, pan = 0, rate = 1 } = Object.assign(this.settings, settings);
    if (!this.nodes) return;
    const { source, gain, panner } = this.nodes;
    const now = source.context.currentTime;
    gain.gain.setTargetAtTime(volume, now, GLIDE_S);
    panner.pan.setTargetAtTime(clampPan(pan), now, GLIDE_S);
    source.playbackRate.value = rate;
  }

  /** Ends it for good. */
  stop(): void {
    this.silence();
    this.ended = true;
  }

  /** @internal Returns its source, which has been started. */
  start(context: BaseAudioContext): AudioBufferSourceNode {
    const { volume = 1, pan = 0, rate = 1, loop = false } = this.settings;
    const { buffer } = this.sound;
    const source = new AudioBufferSourceNode(context, { buffer, loop, playbackRate: rate });
    const gain = new GainNode(context, { gain: volume });
    const panner = new StereoPannerNode(context, { pan: clampPan(pan) });
    source.connect(gain).connect(panner).connect(context.destination);
    source.addEventListener('ended', () => {
      panner.disconnect();
      if (this.nodes?.source === source) this.stop();
    });
    source.start(0, this.offsetS % buffer.duration);
    this.sinceS = context.currentTime;
    this.nodes = { source, gain, panner };
    return source;
  }

  /** @internal Whether it has yet to start, or to go on after a pause. */
  get waits(): boolean {
    return !this.ended && !this.nodes;
  }

  /** @internal A loop can be started again afterwards. */
  silence(): void {
    this.noteProgress();
    this.nodes?.source.stop();
    this.nodes = null;
    this.ended ||= !this.settings.loop;
  }

  /** Each stretch counts at the rate that it was played at. */
  private noteProgress(): void {
    if (!this.nodes) return;
    const nowS = this.nodes.source.context.currentTime;
    this.offsetS += (nowS - this.sinceS) * (this.settings.rate ?? 1);
    this.sinceS = nowS;
  }
}

/**
 * Fetches and decodes a sound in any format that the browser plays. `voices` is how many times it may sound at once,
 * and is 8 if left out. An error names the file.
 * @example
 * ```ts
 * const boom = await loadSound('boom.mp3', { voices: 4 });
 * player.speaker.play(boom, { volume: 0.8, pan: -0.5 });
 * ```
 */
export async function loadSound(
  address: string | URL,
  settings: LoadSettings & { voices?: number } = {},
): Promise<LoadedSound> {
  settings.onProgress?.(0);
  const { bytes } = await fetchFile(address, settings);
  try {
    return new LoadedSound(await new OfflineAudioContext(DECODING).decodeAudioData(bytes), settings.voices ?? 8);
  } catch (cause) {
    throw new Error(`${nameOf(address)} is not a sound that this browser can play.`, { cause });
  }
}

function clampPan(pan: number): number {
  return Math.max(-1, Math.min(pan, 1));
}
