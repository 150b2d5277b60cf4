import { expect, onTestFinished, test, vi } from 'vitest';
import { LoadedSound } from '../../src/runtime/sound/loaded-sound.ts';

test('a loop goes on from where it was, whatever rates it has had', () => {
  const [context, starts] = [{ currentTime: 5 }, []];
  const parameter = (value) => ({ value, setTargetAtTime() {} });
  function AudioNode(_, { playbackRate }) {
    const methods = { connect: (next) => next, start: (_, offsetS) => starts.push(offsetS), stop() {} };
    const parameters = { gain: parameter(1), pan: parameter(0), playbackRate: parameter(playbackRate) };
    return Object.assign(new EventTarget(), { context }, methods, parameters);
  }
  for (const name of ['AudioBufferSourceNode', 'GainNode', 'StereoPannerNode']) vi.stubGlobal(name, AudioNode);
  onTestFinished(() => vi.unstubAllGlobals());
  const voice = new LoadedSound({ duration: 10 }, 1).createVoice({ loop: true });
  const wait = (seconds) => Object.assign(context, { currentTime: context.currentTime + seconds });

  voice.start(context);
  voice.adjust({ volume: 0.5 });
  wait(1);
  voice.adjust({ rate: 2 });
  wait(1);
  voice.silence();
  wait(60);
  voice.adjust({ rate: 0.5 });
  voice.start(context);
  wait(4);
  voice.adjust({ rate: 3 });
  wait(2);
  voice.silence();
  voice.start(context);
  expect(starts).toEqual([0, 3, 1]);
});
