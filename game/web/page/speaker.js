// Playing the sounds. A browser lets a page be heard only once it has been pressed.

export class Speaker {
  /** @type {Map<string, AudioBuffer>} */ #sounds = new Map();
  /** @type {AudioContext | null} */ #device = null;

  constructor() {
    for (const kind of ["pointerdown", "pointerup", "touchend", "keydown"]) {
      addEventListener(kind, () => this.#open(), { capture: true });
    }
  }

  /** @param {Map<string, Uint8Array<ArrayBuffer>>} files */
  async load(files) {
    const decoder = new OfflineAudioContext(1, 1, 44100);
    for (const [name, bytes] of files) {
      // A browser that cannot read them plays on in silence.
      const sound = await decoder.decodeAudioData(bytes.slice().buffer).catch(() => null);
      if (sound) {
        this.#sounds.set(name, sound);
      }
    }
  }

  /** A running device keeps the processor awake. @param {boolean} isOn */
  switch(isOn) {
    (isOn ? this.#device?.resume() : this.#device?.suspend())?.catch(() => {});
  }

  /** @param {string} name */
  play(name) {
    const buffer = this.#sounds.get(`${name}.wav`);
    if (this.#device && buffer) {
      const source = new AudioBufferSourceNode(this.#device, { buffer });
      source.connect(this.#device.destination);
      source.start();
    }
  }

  #open() {
    this.#device ??= new AudioContext();
    this.switch(true);
  }
}
