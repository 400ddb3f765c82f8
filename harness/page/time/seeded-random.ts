import { xoroshiro128plus } from "pure-rand";

/** Makes `Math.random` follow the seed. `includeCrypto` is for simulated apps, whose ids reach no real backend. */
export function seedRandomness(seed: number, includeCrypto: boolean): void {
  const generator = xoroshiro128plus(seed);
  // A jump, because the first values of neighbouring seeds are alike.
  generator.unsafeJump?.();
  const next = () => generator.unsafeNext() >>> 0;
  Math.random = () => next() / 2 ** 32;
  if (!includeCrypto) return;

  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(() => next() >>> 24));
    return array;
  };
  crypto.randomUUID = () =>
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => (next() >>> 28).toString(16)) as ReturnType<
      Crypto["randomUUID"]
    >;
}
