import type { LoadedSound, Voice, VoiceSettings } from './loaded-sound.ts';

/**
 * A tone or a noise that the {@link Speaker} makes without any file.
 * @see {@link Speaker}
 */
export interface Sound {
  /** Its timbre, which is `'square'` if left out. `'noise'` is filtered at the pitch. */
  wave?: 'sine' | 'square' | 'sawtooth' | 'triangle' | 'noise';
  /** The pitch glides from `hz` to `toHz`. */
  hz: number;
  toHz?: number;
  /** How long it lasts. */
  ms: number;
  /** How long it waits before it starts, so that several can make a tune. */
  delayMs?: number;
  /** How loud it is, from 0 to 1. It is 0.5 if left out. */
  volume?: number;
}

const MASTER_VOLUME = 0.3;
const ATTACK_S = 0.004;
/** An exponential ramp cannot reach 0. */
const SILENCE = 0.001;
/** A game that waits for its player should not keep the sound hardware awake. */
const NAP_AFTER_MS = 8000;

/**
 * Plays sounds. Browsers allow that only after the player's first press. Until then, and while the game is muted,
 * paused or hidden, a sound is dropped and a loop waits.
 * @example
 * ```ts
 * function playSound({ type }: GameEvent, speaker: Speaker): void {
 *   if (type === 'fired') speaker.play({ hz: 300, toHz: 60, ms: 160 });
 * }
 * ```
 */
export class Speaker {
  /**
   * How many loaded sounds may play at once, which is 32 unless you change it. One more stops the oldest, and a loop
   * only if there is nothing else.
   */
  mostVoices = 32;
  /** @internal The id of the match's event whose sounds are being played. */
  cause: number | undefined;
  private playing: Voice[] = [];
  private context: AudioContext | null = null;
  private noise: AudioBuffer | null = null;
  /** What is sounding, each with the `cause` that it was started for. */
  private readonly sources = new Map<AudioScheduledSourceNode, number | undefined>();
  private unlocked = false;
  private audible = false;
  private napTimer: ReturnType<typeof setTimeout> | undefined;
  /** Whether the context was suspended for silence alone, so that the next sound wakes it. */
  private napping = false;

  /** Makes a tone or a noise. */
  play(sound: Sound): void;
  /** Plays a file, and returns the voice by which it can be changed or stopped. */
  play(sound: LoadedSound, settings?: VoiceSettings): Voice;
  play(sound: Sound | LoadedSound, settings: VoiceSettings = {}): Voice | undefined {
    if (!('createVoice' in sound)) return void this.synthesize(sound);
    const voice = sound.createVoice(settings);
    voice.cause = this.cause;
    if (!settings.loop && !this.wake()) voice.stop();
    if (voice.ended) return voice;
    this.playing = this.playing.filter(({ ended }) => !ended);
    const same = this.playing.filter((other) => other.sound === sound);
    const rivals = same.length >= sound.voices ? same : this.playing.length >= this.mostVoices ? this.playing : [];
    (rivals.find((rival) => !rival.settings.loop) ?? rivals[0])?.stop();
    this.playing.push(voice);
    this.startWaiting();
    return voice;
  }

  /** The context, if a sound may start now. */
  private wake(): AudioContext | null {
    if (this.audible && this.napping) this.start();
    // A context that stays suspended would keep the sounds, and play them all at once later.
    return this.audible && (this.context?.state === 'running' || this.napping) ? this.context : null;
  }

  private startWaiting(): void {
    const context = this.wake();
    for (const voice of this.playing) if (context && voice.waits) this.track(voice.start(context), undefined);
  }

  private track(source: AudioScheduledSourceNode, cause: number | undefined): void {
    this.sources.set(source, cause);
    source.addEventListener('ended', () => {
      this.sources.delete(source);
      this.restIfSilent();
    });
  }

  private synthesize({ wave = 'square', hz, toHz = hz, ms, delayMs = 0, volume = 0.5 }: Sound): void {
    const context = this.wake();
    if (!context) return;
    const start = context.currentTime + delayMs / 1000;
    const end = start + Math.max(ms / 1000, 2 * ATTACK_S);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume * MASTER_VOLUME, start + ATTACK_S);
    envelope.gain.setValueAtTime(volume * MASTER_VOLUME, (start + end) / 2);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);

    const pitched = wave === 'noise' ? new BiquadFilterNode(context) : new OscillatorNode(context, { type: wave });
    const voice = pitched instanceof OscillatorNode ? pitched : this.createNoise(context);
    if (voice !== pitched) voice.connect(pitched);
    pitched.frequency.setValueAtTime(hz, start);
    pitched.frequency.exponentialRampToValueAtTime(Math.max(toHz, 1), end);
    pitched.connect(envelope).connect(context.destination);
    voice.onended = () => envelope.disconnect();
    this.track(voice, this.cause);
    voice.start(start);
    voice.stop(end);
  }

  /** @internal Stops what was played for an event, even if it has yet to start. */
  cancel(cause: number): void {
    for (const voice of this.playing) if (voice.cause === cause) voice.stop();
    for (const [source, its] of this.sources) if (its === cause) source.stop();
  }

  /** @internal Call it during a press: browsers start sound only then. It also recovers from a phone call. */
  unlock(): void {
    this.unlocked = true;
    if (this.audible) this.start();
  }

  /** @internal With `ringOut`, what is sounding may finish first. */
  setAudible(audible: boolean, ringOut = false): void {
    if (audible === this.audible) return;
    this.audible = audible;
    if (audible) this.start();
    for (const voice of audible ? [] : this.playing) if (voice.settings.loop || !ringOut) voice.silence();
    for (const voice of audible || ringOut ? [] : this.sources.keys()) {
      voice.stop();
      voice.disconnect();
      this.sources.delete(voice);
    }
    this.restIfSilent();
  }

  /** @internal */
  close(): void {
    this.audible = false;
    clearTimeout(this.napTimer);
    this.context?.close().catch(ignore);
    this.context = null;
  }

  /** A running context keeps the sound hardware awake. */
  private restIfSilent(): void {
    clearTimeout(this.napTimer);
    if (this.sources.size > 0 || !this.context) return;
    if (this.audible) this.napTimer = setTimeout(() => this.nap(), NAP_AFTER_MS);
    else this.context.suspend().catch(ignore);
  }

  private nap(): void {
    if (this.sources.size > 0 || this.context?.state !== 'running') return;
    this.napping = true;
    this.context.suspend().catch(ignore);
  }

  private start(): void {
    if (!this.unlocked) return;
    try {
      this.context ??= new AudioContext();
      this.context.resume().then(() => {
        this.napping = false;
        this.startWaiting();
        this.restIfSilent();
      }, ignore);
    } catch {
      // No sound device, or no Web Audio.
    }
  }

  private createNoise(context: AudioContext): AudioBufferSourceNode {
    if (!this.noise) {
      this.noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
      const samples = this.noise.getChannelData(0);
      for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
    }
    return new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
  }
}

function ignore(): void {}
