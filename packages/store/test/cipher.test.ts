import fc from "fast-check";
import { createCipher, DecryptionError } from "../src/accounts/cipher.ts";

const createSecretKey = (byte) => Buffer.alloc(32, byte).toString("base64");
const cipher = createCipher(createSecretKey(1));

test("any text round-trips, and never encrypts to the same ciphertext twice", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), fc.string(), (text, id) => {
    const encrypted = cipher.encrypt(text, id);
    expect(cipher.decrypt(encrypted, id)).toBe(text);
    expect(cipher.encrypt(text, id)).not.toBe(encrypted);
  });
  fc.assert(property, { seed: 1 });
});

test("a secret decrypts only unmodified, with its own record id and key", () => {
  const encrypted = cipher.encrypt("secret", "a");
  expect(() => cipher.decrypt(encrypted, "b")).toThrow(DecryptionError);
  expect(() => createCipher(createSecretKey(2)).decrypt(encrypted, "a")).toThrow("ERRAND_SECRET_KEY");
  const bytes = Buffer.from(encrypted, "base64");
  for (let offset = 0; offset < bytes.length; offset++) {
    const flipped = Buffer.from(bytes.with(offset, bytes[offset] ^ 1));
    expect(() => cipher.decrypt(flipped.toString("base64"), "a")).toThrow(DecryptionError);
    expect(() => cipher.decrypt(bytes.toString("base64", 0, offset), "a")).toThrow(DecryptionError);
  }
});

test("a key of the wrong length is rejected with an error that names ERRAND_SECRET_KEY", () => {
  expect(() => createCipher("too-short")).toThrow("ERRAND_SECRET_KEY must be 32 bytes");
});
