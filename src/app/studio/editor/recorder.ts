import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A recording that is forgotten ends by itself. */
const MOST_SECONDS = 60;

/** Over plain HTTP, browsers offer no microphone. */
export const canRecord = 'mediaDevices' in navigator;

/** Records from the microphone, and lets go of it as soon as that is over. */
export class Recorder implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #recorder?: MediaRecorder;
  #isGone = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get isRecording(): boolean {
    return this.#recorder?.state === 'recording';
  }

  /** Resolves once the recording is stopped. Rejects if there is no microphone to be had. */
  async record(): Promise<Blob> {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    const timer = setTimeout(() => this.stop(), this.#isGone ? 0 : MOST_SECONDS * 1000);
    try {
      // Every browser plays AAC, and older iPhones play little else.
      const mimeType = ['audio/mp4;codecs=mp4a.40.2'].find((type) =>
        MediaRecorder.isTypeSupported(type),
      );
      const recorder = (this.#recorder = new MediaRecorder(stream, { mimeType }));
      recorder.start();
      this.#host.requestUpdate();
      return await new Promise(
        (resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)),
      );
    } finally {
      clearTimeout(timer);
      for (const track of stream.getTracks()) track.stop();
      this.#host.requestUpdate();
    }
  }

  stop(): void {
    this.#recorder?.stop();
  }

  hostDisconnected(): void {
    this.#isGone = true;
    this.stop();
  }
}
