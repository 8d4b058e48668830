/** Returns one PEM, usable as key, cert and CA: a self-signed certificate for 127.0.0.1 and `names`, then its key. */
export async function createCertificate(...names: string[]): Promise<string> {
  const { generate } = await import("selfsigned");
  const altNames = [{ type: 7 as const, ip: "127.0.0.1" }, ...names.map((value) => ({ type: 2 as const, value }))];
  const pems = await generate([{ name: "commonName", value: "Errand tests" }], {
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames }],
  });
  return `${pems.cert.trim()}\n${pems.private.trim()}\n`;
}
